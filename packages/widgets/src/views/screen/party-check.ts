// The check that the DM has asked of the party: what it is, its main fields, and each member's row.
import { type CheckReading, describeInputs, describeOpponent, type Ruleset, type Task } from "@skillwright/core";
import { capitalized, listOf, numeral, signed, skillName, sumText } from "@skillwright/core/internal";
import { nameWithSpecialty, possessive, taskTitle } from "../../base/format.ts";
import { type Member, nameOf } from "../../party/member.ts";
import { namedForAbility } from "../check/ability.ts";
import { readInputs } from "../check/read-check.ts";
import type { Context } from "../form/context.ts";
import type { Errors } from "../form/entries.ts";
import { type Field, inputField } from "../form/field.ts";
import type { InputValues } from "../form/read-entries.ts";
import { type Facing, facing, filledByOpponent } from "../people/opponents.ts";
import { againstNpc } from "../rolls/member-check.ts";
import { type PartyRoll, partyRoll, tallyOf } from "../rolls/party-roll.ts";
import { leftOutNote, type Sides, severalFoesNote, sidesOf, type Table } from "./sides.ts";

export interface AskedCheck {
  readonly sides: Sides;
  readonly task: Task;
  readonly inputs: InputValues;
  readonly take: 10 | 20 | undefined;
  readonly title: string;
  readonly tally: string;
  /** The DC or the opponent, and whether it is secret. */
  readonly details: readonly string[];
  /** It has no rows while a field is wrong. */
  readonly roll: PartyRoll;
  readonly fields: readonly Field[];
  readonly notices: readonly string[];
}

/** The DC or the opponent, with the die that the opponent threw. */
function targetOf({ task, stranger }: Sides, { rows, opponent, target }: PartyRoll): string {
  const { shown, result } = rows.findLast((row) => row.result) ?? rows[0] ?? {};
  if (!shown || target === "hidden") return "";
  const dcs = new Set(rows.flatMap((row) => row.shown.attempt.dc?.total ?? []));
  const dc = dcs.size > 0 ? `DC ${listOf([...dcs].map(numeral), "disjunction")}` : "";
  const { opponent: resisting } = shown.attempt;
  if (!resisting && !opponent) return dc;
  const who = opponent?.actor.name ?? stranger ?? task.opposed?.who ?? "the opponent";
  const theirs = task.opposed ? `${possessive(who)} ${skillName(task.skill.rules, task.opposed.skill)}` : who;
  if (!resisting) return [dc || [], `against ${theirs}`].flat().join(", ");
  const { opponentDie, opponentTotal = 0 } = result?.outcome ? result : {};
  const isOneDie = new Set(rows.flatMap((row) => (row.result?.outcome ? row.result.opponentTotal : []))).size === 1;
  return `${dc && `${dc}, and `}against ${theirs}: ${opponentDie && isOneDie ? sumText(opponentDie, opponentTotal) : signed(resisting.total)}`;
}

/** The main inputs, and any other that the typed words set, so that no part of the reading is out of sight. */
function fieldsOf({ task, inputs: asked }: Sides, inputs: InputValues, opponent: Facing | undefined): Field[] {
  const filled = opponent ? filledByOpponent(task) : [];
  return describeInputs(task, inputs)
    .filter(({ name, main }) => (main || asked[name] !== undefined) && (!filled.includes(name) || name in inputs))
    .map((input) => {
      const field = inputField({ ...input, main: true });
      const isOptional = task.general === "check" && input.name === "dc";
      return isOptional ? { ...field, default: undefined, start: Number(input.default), placeholder: "none" } : field;
    });
}

function unusedOpponent(task: Task, picked: Member | undefined): string[] {
  if (!picked) return [];
  return [
    describeOpponent(task)
      ? `The bonus below stands in for ${nameOf(picked)}.`
      : `${nameOf(picked)} has no part in this check.`,
  ];
}

function refusedTakes({ rows }: PartyRoll, take: 10 | 20 | undefined): string[] {
  const reasons = rows.flatMap(({ next }) => (take && next.attempt.take(take).blocked?.reason) || []);
  return [...new Set(reasons)];
}

/** What the words left unsaid, where neither a field shows it nor an opponent's own figures replace it. */
function assumedNote(
  { task, assumed }: CheckReading,
  fields: readonly Field[],
  opponent: Facing | undefined,
): string[] {
  const filled = (opponent ? filledByOpponent(task) : []).flatMap((name) => task.inputs[name] ?? []);
  const unseen = assumed.filter((each) => ![...fields, ...filled].some(({ label }) => each.startsWith(`${label}:`)));
  return unseen.length > 0 ? [`Assumed. ${unseen.join(". ")}.`] : [];
}

export function askedCheck(
  ruleset: Ruleset,
  reading: CheckReading,
  table: Table,
  context: Context,
  errors: Errors,
): AskedCheck {
  const sides = sidesOf(reading, table, ruleset);
  const {
    task,
    actors,
    foes: [foe],
  } = sides;
  const { take } = reading;
  const { entries, rolled, trying } = context.reader;
  const inputs = readInputs(task, entries, errors, sides.inputs);
  // A bonus that was typed for this very check speaks over the opponent who was picked before.
  const opponent = inputs.opponentBonus === undefined ? facing(task, foe, ruleset.skills) : undefined;
  const isAgainstParty = foe !== undefined && table.party.includes(foe);
  const ways = [{ task, inputs: isAgainstParty ? inputs : againstNpc(task, inputs, opponent) }];
  const roll = partyRoll(
    {
      key: JSON.stringify([task.id, task.skill.specialty, ruleset.name]),
      entrants:
        errors.size > 0 ? [] : actors.map((member) => ({ key: member.id, label: nameOf(member), member, ways })),
      opponent,
      target: task.general !== "check" || inputs.dc !== undefined ? "shown" : "hidden",
      isRanked: true,
      help: { trying },
    },
    rolled,
  );
  const isSecret = roll.rows.some(({ shown }) => shown.attempt.secret);
  const fields = fieldsOf(sides, inputs, opponent);
  return {
    sides,
    task,
    inputs,
    take,
    title: taskTitle(task, nameWithSpecialty(namedForAbility(task.skill, inputs, task), inputs.specialty)),
    tally: tallyOf(roll),
    details: [capitalized(targetOf(sides, roll)), isSecret ? "Rolled in secret" : ""].filter(Boolean),
    roll,
    fields,
    notices: [
      ...leftOutNote(sides),
      ...(opponent ? severalFoesNote(sides) : unusedOpponent(task, foe)),
      ...refusedTakes(roll, take),
      ...assumedNote(reading, fields, opponent),
    ],
  };
}
