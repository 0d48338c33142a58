import type { Actor, Attempt, InputValue, Odds, Opponent, Result, Skill, Taken, Task } from "@skillwright/core";
import type { Owner } from "../chips/owners.ts";
import type { Changes } from "../form/entries.ts";
import type { Form } from "../form/form.ts";
import type { Frame } from "../parts/card.ts";
import type { PartyView } from "../party/party-controller.ts";

export type InputValues = Readonly<Record<string, InputValue>>;

/** A skill as a tag names it, which may be by an old name, and with a specialty. */
export interface NamedSkill {
  readonly id: string;
  readonly specialty?: string | undefined;
  /** The ability that was named in place of a skill. */
  readonly ability?: string;
}

/** A check as the form now stands, and the ways in which its parts answer the reader. */
export interface CheckView extends Form {
  readonly frame: Frame;
  readonly skill: Skill;
  readonly namedSkill: NamedSkill;
  readonly task: Task;
  readonly inputs: InputValues;
  /** What the core switched on by itself, from the character. */
  readonly impliedInputs: InputValues;
  readonly actor: Actor;
  /** Whose chips the actor has: the chosen member's, if any, and then the widget's own. */
  readonly owners: readonly [Owner, ...Owner[]];
  /** The stored opponent whom the reader picked. `inputs` has their total as `opponentBonus`. */
  readonly opponent: Opponent | undefined;
  /** Absent while anything is wrong. */
  readonly attempt: Attempt | undefined;
  /** Absent until a die is rolled, typed or taken. */
  readonly result: Result | Taken | RolledAlone | undefined;
  readonly party: PartyView;
  readonly conceal: boolean;
  /** Attributes that only another task or ruleset uses. */
  readonly ignored: readonly string[];
  /** What the reader should know about how their choices were met. */
  readonly notices: readonly string[];
  /** Counts the rolls, so that a second 12 still looks like a new throw. */
  readonly rollCount: number;
  /** What became of the last "Copy result". */
  readonly copyStatus: string;
  chooseTask(taskId: string): void;
  chooseMember(memberId: string): void;
  /** The reader rolls or takes. The dice become entries, and `detail` joins the event. */
  roll(dice: Changes, detail?: object): void;
  /** The reader has left a die's box, so what it holds was really thrown at the table. */
  finishTypingDie(): void;
  copy(text: string): void;
}

/** The actor's side of an opposed check, while the opponent's die is not known. */
export interface RolledAlone {
  readonly die: number;
  readonly total: number;
  readonly outcome?: undefined;
  readonly success?: undefined;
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
