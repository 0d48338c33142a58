// The scene that a check on the screen is one step of.
import { signed } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import type { Changes } from "../form/entries.ts";
import type { InputValues } from "../form/read-entries.ts";
import { OPPONENT_ENTRY } from "../people/opponents.ts";
import { extendedScene } from "../scenes/extended-check.ts";
import { joinsEntry } from "../scenes/scene-sides.ts";
import { SIGHT_TASK, SOUND_TASK } from "../scenes/sneak-past.ts";
import { distanceEntry, watchesEntry } from "../scenes/stored-observers.ts";
import { foesText, listedName } from "../scenes/tumble-path.ts";
import type { AskedCheck } from "./party-check.ts";
import type { Table } from "./sides.ts";

export const SCENE_PANEL = "scene";

export interface SceneLink {
  readonly tag: "sneak-past" | "tumble-path" | "extended-check";
  readonly words: string;
  /** What a page could say on the tag. */
  readonly question: Changes;
  /** What only a reader can choose. */
  readonly picks: Changes;
}

const SENSES: Readonly<Record<string, string>> = { [SIGHT_TASK]: "hide", [SOUND_TASK]: "move-silently" };
const MOVES: Readonly<Record<string, "past" | "through">> = { "tumble.past": "past", "tumble.through": "through" };

/** With no one singled out, every opponent takes part. */
const foesOf = ({ sides }: AskedCheck, { opponents }: Table): readonly Member[] =>
  sides.foes.length > 0 || sides.stranger ? sides.foes.filter((foe) => opponents.includes(foe)) : opponents;

function sneaking(check: AskedCheck, table: Table, skill: string): SceneLink {
  const { opponentBonus, distanceFeet = 0, ...inputs }: InputValues = check.inputs;
  const foes = opponentBonus === undefined ? foesOf(check, table) : [];
  const observer = `${listedName(check.sides.stranger ?? "Guard")} ${signed(Number(opponentBonus ?? 0))} at ${distanceFeet} ft`;
  return {
    tag: "sneak-past",
    words: "Do they all get past?",
    question: { ...inputs, skill },
    picks: Object.fromEntries([
      ...(foes.length === 0 ? [["observers", observer]] : []),
      ...table.party.map((member) => [joinsEntry(member), check.sides.actors.includes(member)]),
      ...foes.flatMap((foe) => [
        [watchesEntry(foe), true],
        [distanceEntry(foe), distanceFeet],
      ]),
    ]),
  };
}

function tumbling(check: AskedCheck, table: Table, member: string, move: "past" | "through"): SceneLink {
  const { earlierFoes = 0, reflexBonus, ...inputs }: InputValues = check.inputs;
  const stored = foesOf(check, table).map(({ actor }) => ({ name: listedName(actor.name ?? ""), move }));
  const unnamed = {
    name: listedName(check.sides.stranger ?? "Foe"),
    move,
    ...(reflexBonus !== undefined && { bonus: Number(reflexBonus) }),
  };
  const foes = foesText(stored.length > 0 ? stored : Array(Number(earlierFoes) + 1).fill(unnamed));
  return { tag: "tumble-path", words: "The whole path of foes", question: { ...inputs, member, foes }, picks: {} };
}

/** The height of a wall is the way to go. The scene itself works out each fall, from the height reached. */
function wayUp({ task: { long }, inputs }: AskedCheck): InputValues {
  if (long?.kind !== "ground" || !long.isUpward || !long.heightInput) return inputs;
  const { [long.heightInput]: height, ...others } = inputs;
  return height ? { ...others, distanceFeet: height } : inputs;
}

/** A scene of one character is the likeliest one's. */
export function sceneLink(check: AskedCheck, table: Table): SceneLink | undefined {
  const { task, roll } = check;
  const member = roll.rows.find((row) => table.party.includes(row.member))?.key;
  if (!member) return undefined;
  const [skill, move] = [SENSES[task.id], MOVES[task.id]];
  if (skill) return sneaking(check, table, skill);
  if (move) return tumbling(check, table, member, move);
  if (
    roll.target === "hidden" ||
    roll.rows[0]?.next.attempt.time.rounds === 0 ||
    !extendedScene.picking?.isOffered(task)
  )
    return undefined;
  return {
    tag: "extended-check",
    words: "How long would it take?",
    question: { ...wayUp(check), skill: task.skill.id, task: task.id, member },
    picks: roll.opponent ? { [OPPONENT_ENTRY]: roll.opponent.id } : {},
  };
}
