import { describeOpponent, type Ruleset } from "@skillwright/core";
import { count, type ListedPerson, percent, signed, toId } from "@skillwright/core/internal";
import { type TumbleScene, tumblePath } from "@skillwright/core/scenes";
import { type Member, memberWithId, nameOf } from "../../party/member.ts";
import { actorFields } from "../check/fields.ts";
import { blockedHeadline } from "../check/headline.ts";
import { type Field, optionsByName } from "../form/field.ts";
import { entering, type Step } from "../form/reader.ts";
import { asTheyStand } from "../people/member-actor.ts";
import type { FoeRow, Scene, SceneForm, SceneKind, Solution } from "./scene.ts";
import { askList } from "./scene-fields.ts";

function solve(ruleset: Ruleset, scene: TumbleScene): Solution {
  const path = tumblePath(ruleset, scene);
  const odds = path.odds();
  const shares = odds.attacks.map((chance, attacks) => ({
    label: `${attacks ? count(attacks, "attack") : "No attack"} provoked`,
    chance,
    isGood: attacks === 0,
  }));
  const { blocked } = path;
  return {
    headline: blocked
      ? blockedHeadline(blocked)
      : {
          title: `${percent(odds.clean)} chance of a clean run`,
          detail: `${percent(odds.stopped)} chance of being stopped.`,
        },
    chart: blocked ? undefined : { is: "shares", shares },
    odds,
    notes: path.notes,
    checks: path.checks,
    rolls: blocked ? [] : [{ words: "Roll", roll: path.roll }],
  };
}

const foeText = ({ name, move, bonus }: ListedPerson): string =>
  [move === "through" && move, name, bonus !== undefined && signed(bonus)].filter(Boolean).join(" ");

export const foesText = (foes: readonly ListedPerson[]): string => foes.map(foeText).join(", ");

const listing = (foes: readonly ListedPerson[]): Step => entering({ foes: foesText(foes) });

/** In a list, a sign or a comma in a name would begin a bonus or another foe. */
export const listedName = (name: string): string =>
  name.replace(/[^\p{L}\p{N}'’ ]+/gu, " ").replace(/^[\d ]+| +(?= )| $/g, "");

/** A foe who is listed with no bonus is the stored opponent of that name. */
const opponentListedAs = ({ name, bonus }: ListedPerson, opponents: readonly Member[]): Member | undefined =>
  bonus === undefined ? opponents.find((each) => toId(listedName(nameOf(each))) === toId(name)) : undefined;

/** The order and the moves are changed by rewriting the list. */
function foeRows(foes: readonly ListedPerson[], opponents: readonly Member[]): FoeRow[] {
  return foes.map((foe, place) => ({
    name: foe.name,
    note: opponentListedAs(foe, opponents) ? "From your opponents" : "",
    move: foe.move === "past" ? "Past" : "Through",
    switchingMove: listing(foes.with(place, { ...foe, move: foe.move === "past" ? "through" : "past" })),
    meetingEarlier: place === 0 ? undefined : listing(foes.toSpliced(place, 1).toSpliced(place - 1, 0, foe)),
  }));
}

/** The first opponent who is added takes the place of the example's foes. */
function addOpponentField(form: SceneForm, foes: readonly ListedPerson[], opponents: readonly Member[]): Field[] {
  if (opponents.length === 0 || form.isLocked("foes") || form.errors.has("foes")) return [];
  const adding = (id: unknown): Step => {
    const added = memberWithId(opponents, String(id));
    const kept = form.entries.has("foes") ? foes : [];
    return listing(added ? [...kept, { name: listedName(nameOf(added)), move: "past" }] : foes);
  };
  const rows = [{ id: "", label: "Choose…" }, ...optionsByName(opponents)];
  return [{ name: "opponent-id", kind: "choice", label: "Add an opponent", rows, value: "", entering: adding }];
}

function describe(form: SceneForm): Scene {
  const { task, actor, inputs, context } = form;
  const hasReflex = "reflexBonus" in task.inputs;
  const label = `Foes, in order${hasReflex ? ", with Reflex bonuses" : ""}`;
  const example = hasReflex ? "Orc +0, Goblin +1, through Ogre +0" : "Orc, Goblin, through Ogre";
  const { value: foes, fields } = askList(form, "foes", label, { example, hasMoves: true });
  const opponents = describeOpponent(task) ? context.stored.opponents.value.items.map(asTheyStand) : [];
  const met = foes.map((foe) => ({
    name: foe.name,
    move: foe.move,
    actor: opponentListedAs(foe, opponents)?.actor,
    inputs: hasReflex && foe.bonus !== undefined ? { reflexBonus: foe.bonus } : {},
  }));
  const scene = { actor, inputs, foes: met };
  return {
    title: "Tumble path",
    fields: [...actorFields(form), ...fields, ...addOpponentField(form, foes, opponents)],
    foes: foeRows(foes, opponents),
    sets: ["earlierFoes", "reflexBonus", "reflexScore"],
    names: foes.map(({ name }) => name),
    storedOpponents: met.flatMap((foe) => foe.actor?.name ?? []),
    given: scene,
    solve: () => solve(form.ruleset, scene),
  };
}

export const tumbleScene: SceneKind = { followsReader: true, exampleActor: { bonus: 12 }, describe };
