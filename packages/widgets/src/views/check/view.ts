import type { Actor, InputValue, Odds, Result, Skill, Taken, Task } from "@skillwright/core";
import type { Field } from "../form/field.ts";
import type { Form } from "../form/form.ts";
import type { InputValues } from "../form/read-entries.ts";
import type { Asked } from "../help/trying.ts";
import type { Facing } from "../people/opponents.ts";
import type { Owners } from "../people/owners.ts";
import type { PartyView } from "../people/party-view.ts";
import type { Happened } from "./dice.ts";
import type { Check } from "./read-check.ts";

/** A skill as a tag names it, which may be by an old name, and with a specialty. */
export interface NamedSkill {
  readonly id: string;
  readonly specialty?: string | undefined;
  /** The ability that was named in place of a skill. */
  readonly ability?: string;
}

/** A check as the form now stands. */
export interface CheckView extends Form {
  readonly skill: Skill;
  readonly namedSkill: NamedSkill;
  readonly task: Task;
  /** Those that someone gave. */
  readonly inputs: InputValues;
  /** What the core filled in by itself, from the character or the opponent. */
  readonly impliedInputs: InputValues;
  readonly actor: Actor;
  /** Whose chips the actor has: the chosen member's, if any, and then the widget's own. */
  readonly owners: Owners;
  /** The stored opponent whom the reader picked. */
  readonly opponent: Facing | undefined;
  /** The check without any advice that the reader is trying. Absent while anything is wrong. */
  readonly asked: Asked | undefined;
  /** With that advice. Absent while anything is wrong. */
  readonly attempt: Check | undefined;
  /** Absent until a die is rolled, typed or taken. */
  readonly result: Happened | undefined;
  readonly party: PartyView;
  readonly conceal: boolean;
  /** Attributes that only another task or ruleset uses. */
  readonly ignored: readonly string[];
  /** What the reader should know about how their choices were met. */
  readonly notices: readonly string[];
  /** The lists of skills and tasks for the card's header, where the reader picks the skill. */
  readonly skillLists?: readonly Field[] | undefined;
}

/** The `detail` of the events `skill-change` and `skill-roll`. */
export interface SkillEventDetail {
  readonly task: string;
  readonly inputs: Readonly<Record<string, InputValue>>;
  readonly actor: Actor;
  /** Absent while a field is wrong. A scene's element gives the scene's odds and result instead. */
  readonly odds: Odds | undefined;
  /** Absent until a die is rolled, typed or taken. */
  readonly result: Result | Taken | undefined;
  /** From a table's roll: the labels of the rows that it made. */
  readonly made?: readonly string[];
}

declare global {
  interface HTMLElementEventMap {
    "skill-change": CustomEvent<SkillEventDetail>;
    "skill-roll": CustomEvent<SkillEventDetail>;
  }
}
