/** One classified part of a paste. `text` is that part, without its markup. */
export type Finding = SkillFinding | ConditionalFinding | FeatureFinding | PossessionFinding;

/** An entry or a row whose figures are in the actor. */
export interface SkillFinding {
  readonly kind: "skill";
  readonly text: string;
  /** Its key in the actor's `totals` and `ranks`. */
  readonly skill: string;
  readonly total?: number;
  readonly ranks?: number;
  /** A warning quotes it. */
  readonly isDoubtful: boolean;
}

/** A figure that holds only sometimes, as in "+5 when tracking by scent". */
export interface ConditionalFinding {
  readonly kind: "conditional";
  readonly text: string;
  readonly skill: string;
  readonly figure: number;
  /** The text calls the figure a bonus. Otherwise it stands in place of the total, as the books print it. */
  readonly isBonus: boolean;
  readonly condition: string;
}

/** A class feature that is rolled like a skill. */
export interface FeatureFinding {
  readonly kind: "feature";
  readonly text: string;
  readonly id: "bardic-knowledge" | "wild-empathy";
  readonly total: number;
}

export interface PossessionFinding {
  readonly kind: "possession";
  readonly text: string;
  /** Its name without figures or brackets, as in "gloves-of-dexterity". */
  readonly id: string;
  /** The 2 of "gloves of Dexterity +2". */
  readonly plus?: number;
  /** The 3 of "3 daggers", "daggers (3)" or "dagger x3". */
  readonly count?: number;
}
