/** What a link tells its ladder of one roll. */
export interface LadderRoll {
  /** The key of the character's row. A reader with no party is one character, whatever they say of it. */
  readonly who: string;
  readonly name: string;
  /** Absent while such a reader is still typing the die. */
  readonly rollId: string | undefined;
  /** For each DC that was asked about. */
  readonly reached: readonly boolean[];
}
