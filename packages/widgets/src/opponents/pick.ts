// Picking a stored opponent in a widget about an opposed task.
import type { Opponent, Skill, Task } from "@skillwright/core";
import { opposingSkillId } from "@skillwright/core/internal";
import type { CheckView } from "../check/view.ts";
import { type Entries, textOf } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { optionsByName } from "../party/names.ts";
import { opponentList, type StoredOpponent } from "./store.ts";

/** The entry that holds the opponent's id. Opponents are the reader's own, so no attribute can have this name. */
export const OPPONENT_ENTRY = "opponent-id";

export const pickedOpponent = (entries: Entries): StoredOpponent | undefined =>
  opponentList.items.find(({ id }) => id === textOf(entries.get(OPPONENT_ENTRY)));

/** The picked opponent as the core takes them, if one of `skills` resists the task. */
export function opponentFor(task: Task, entries: Entries, skills: readonly Skill[]): Opponent | undefined {
  const skill = skills.find(({ id }) => id === opposingSkillId(task));
  const picked = skill && pickedOpponent(entries);
  return picked && { actor: picked.actor, ruleset: { skill: () => skill } };
}

/** Puts the list of opponents before the field for their bonus, where there is anyone to pick. */
export function withOpponentField(view: CheckView, fields: readonly Field[]): Field[] {
  const { task, entries } = view;
  const { items } = opponentList;
  if (items.length === 0 || !opposingSkillId(task) || view.isLocked("opponentBonus")) return [...fields];
  const picker: Field = {
    name: OPPONENT_ENTRY,
    kind: "choice",
    label: task.opposed?.who ?? "",
    rows: [{ id: "", label: "Someone else" }, ...optionsByName(items)],
    value: pickedOpponent(entries)?.id ?? "",
    isNarrow: true,
  };
  return fields.flatMap((field) => (field.name === "opponentBonus" ? [picker, field] : field));
}
