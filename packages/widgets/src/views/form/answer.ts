/** The answer in a few words, and the figures behind it in a sentence. */
export interface Headline {
  readonly title: string;
  readonly detail: string;
}

/** A die as it is drawn. */
export interface Face {
  readonly die: number;
  readonly success?: boolean | undefined;
  /** Changes with each roll, which starts the die's motion again. */
  readonly key: unknown;
}

export interface Answer {
  /** Absent while anything is wrong. */
  readonly headline: Headline | undefined;
  readonly assumptions?: readonly string[] | undefined;
  readonly face?: Face | undefined;
}
