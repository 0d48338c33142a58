/** What each piece of evidence for a task scores. */
export const POINTS = {
  ownSkill: 6,
  /** The name of a skill that was merged with the task's. */
  mergedSkill: 5,
  /** Another skill's name among the task's words, as in "hide a dagger". */
  otherSkill: 4.9,
  /** Another verb of finding out than the task's own, as in "check for traps". */
  likeAction: 4.5,
  word: 3,
  /** On top of its points as a word, for the request's verb. */
  action: 3,
  /** On top of its points as a word, for the verb's direction and for what is looked for. */
  stressed: 2,
  /** The request is a row's own name, word for word. */
  rowName: 3,
  /** A DC that the task can take. */
  dc: 3,
  input: 2,
  /** For a plain check or an aid, a word of another of its skill's tasks. */
  siblingsWord: 2,
  wholeName: 1.5,
  /** A contest, where the request names someone at the table to hold it against. */
  contest: 1.5,
  lightWord: 1,
  /** Each word of the task's id is said, so "trap" is likelier than "magic-trap". */
  shortName: 0.8,
  /** Won by a plain check or an aid that is called for, and lost by a plain check that is not. */
  general: 0.75,
  /** Breaks a tie, but not by enough to keep the loser from being offered. */
  nudge: 0.2,
} as const;
