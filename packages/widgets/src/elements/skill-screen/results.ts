// The check on show: what it is, each member's chance or result, and its main fields.
import { type Attempt, describeInputs } from "@skillwright/core";
import {
  capitalized,
  listOf,
  numeral,
  opposingSkillId,
  percent,
  signed,
  skillName,
  sumText,
} from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { taskTitle } from "../../base/format.ts";
import { namedForAbility } from "../../check/ability.ts";
import { type Field, inputField } from "../../form/field.ts";
import { followToggle } from "../../form/form.ts";
import { pickedOpponent } from "../../opponents/pick.ts";
import { assumptionsNote, dieFace, verdictClass } from "../../parts/answer.ts";
import { linesTable, notesList } from "../../parts/breakdown.ts";
import { fieldGrid } from "../../parts/fields.ts";
import { smallNotice } from "../../parts/messages.ts";
import { canTry, type MemberTry, type PartyCheck } from "./party-check.ts";
import type { ScreenView } from "./view.ts";

/** The DC or the opponent, with the die that the opponent threw. */
function targetOf({ task, tries, opponent, hasTarget }: PartyCheck): string {
  const { attempt, result } = tries.find((each) => each.result) ?? tries.find((each) => each.attempt) ?? {};
  if (!attempt || !hasTarget) return "";
  const dcs = new Set(tries.flatMap((each) => each.attempt?.dc?.total ?? []));
  const dc = dcs.size > 0 ? `DC ${listOf([...dcs].map(numeral), "disjunction")}` : "";
  if (!task.opposed || !(attempt.opponent || opponent)) return dc;
  const theirs = `${opponent?.actor.name ?? task.opposed.who}'s ${skillName(task.skill.rules, task.opposed.skill)}`;
  if (!attempt.opponent) return `${dc}, against ${theirs}`;
  const { opponentDie, opponentTotal = 0 } = result?.outcome ? result : {};
  const figure = opponentDie ? sumText(opponentDie, opponentTotal) : signed(attempt.opponent.total);
  return `${dc && `${dc}, and `}against ${theirs}: ${figure}`;
}

function tally({ tries, hasTarget }: PartyCheck): string {
  if (!hasTarget || tries.every(({ result }) => result?.success === undefined)) return "";
  const successes = tries.filter(({ result }) => result?.success).length;
  return `${successes} of ${tries.length} ${successes === 1 ? "succeeds" : "succeed"}.`;
}

/** The large figure of a row, and the words beside the name. */
function figureAndWords({ attempt, error, result, refusal }: MemberTry, hasTarget: boolean): [string, string] {
  if (!attempt) return ["–", error ?? ""];
  const ruling = attempt.blocked?.reason ?? refusal;
  if (ruling) return ["–", ruling];
  if (attempt.automatic) return [percent(1), attempt.automatic.reason];
  if (result)
    return [
      numeral(result.total),
      `${sumText(result.die, result.total)}. ${hasTarget ? (result.outcome?.text ?? "") : ""}`,
    ];
  const bonus = signed(attempt.bonus.total);
  const { success } = attempt.odds();
  return hasTarget && success !== undefined ? [percent(success), bonus] : [bonus, ""];
}

function sources(view: ScreenView, { bonus, dc, otherDc, opponent, notes }: Attempt, hasTarget: boolean): unknown {
  const dcs = hasTarget ? [dc, otherDc] : [];
  return [
    linesTable(view, "Bonus", bonus),
    dcs.map((each) => each && linesTable(view, "DC", each, { isPlain: true })),
    opponent && linesTable(view, "The opponent's bonus", opponent),
    notesList(view, notes),
  ];
}

function resultRow(view: ScreenView, { hasTarget }: PartyCheck, each: MemberTry): TemplateResult {
  const { label, member, attempt, result } = each;
  const [figure, words] = figureAndWords(each, hasTarget);
  const success = hasTarget ? result?.success : undefined;
  const panel = `sources of ${member.id}`;
  const face = result && !attempt?.automatic ? dieFace({ die: result.die, success, count: view.rollCount }) : "";
  return html`
    <li part="row" class=${verdictClass(success)}>
      <details ?open=${view.isOpen(panel)} @toggle=${followToggle(view, panel)}>
        <summary>
          ${face}
          <span><b>${label}</b> <small>${view.inUnits(words)}</small>${assumptionsNote(view, attempt?.assumptions)}</span>
          <strong>${figure}</strong>
        </summary>
        ${view.isOpen(panel) && attempt ? html`<div class="panel">${sources(view, attempt, hasTarget)}</div>` : ""}
      </details>
    </li>`;
}

/** The main inputs, and any other that the typed words set, so that no part of the reading is out of sight. */
function checkFields({ task, inputs, opponent }: PartyCheck, { reading }: ScreenView): Field[] {
  return describeInputs(task, inputs)
    .filter(({ name, main }) => main || reading?.inputs[name] !== undefined)
    .filter(({ name }) => !(opponent && name === "opponentBonus"))
    .map((input) => {
      const field = inputField({ ...input, main: true });
      const isOptional = task.general === "check" && input.name === "dc";
      return isOptional ? { ...field, default: undefined, start: Number(input.default), placeholder: "none" } : field;
    });
}

function unusedOpponent({ entries }: ScreenView, { task, opponent }: PartyCheck): unknown {
  const name = pickedOpponent(entries)?.actor.name;
  if (!name || opponent) return "";
  if (!task.opposed) return smallNotice(`${name} has no part in this check.`);
  return smallNotice(
    opposingSkillId(task)
      ? `The bonus below stands in for ${name}.`
      : `No skill resists this. Give ${name}'s figures below.`,
  );
}

export function results(view: ScreenView): TemplateResult {
  const { check } = view;
  if (!check) return html`<p part="answer" role="status">No check fits those words yet. Try a skill's name.</p>`;
  const { task, tries } = check;
  const isSecret = tries.some(({ attempt }) => canTry(attempt) && attempt.secret);
  const details = [capitalized(targetOf(check)), isSecret ? "Rolled in secret" : ""].filter(Boolean);
  return html`
    <div class="outcome" role="status">
      <p part="answer"><strong>${taskTitle(task, namedForAbility(task.skill, check.inputs).name)}</strong> <b>${tally(check)}</b> <span>${details.map((each) => `${each}. `)}</span></p>
      <ol class="results">${repeat(
        tries,
        ({ member }) => member.id,
        (each) => resultRow(view, check, each),
      )}</ol>
    </div>
    ${unusedOpponent(view, check)}
    ${fieldGrid({ ...view, values: check.inputs }, checkFields(check, view))}`;
}
