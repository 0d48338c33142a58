// Tells a fact about the actor from the same words about someone or something else.
import type { Task } from "../engine/task.ts";
import { followsAs, type Sentence } from "./sentence.ts";
import { isWord, type Token, tokenAfter, wordBefore } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import type { Option } from "./wording.ts";
import { ABOUT_SOMEONE, ABOUT_THE_ACTOR, ARTICLES } from "./words.ts";

/** One is "in" armor or "with" a shield, but "in a small room" gives no size. */
const WHAT_ONE_IS = ["race", "size"];

/** "As a dwarf" and "in full plate" describe the actor. "Past a dwarf" and "past a guard in full plate" may not. */
function describesActor(option: Option, first: Token, tokens: readonly Token[], task: Task): boolean {
  const { name, entry } = option;
  const earlier = tokens.slice(0, first.index);
  const cue = wordBefore(tokens, first);
  if (!cue || first.startsClause || cue.figure?.isSigned || ABOUT_THE_ACTOR.has(cue.word)) return true;
  // In "with 2 negative levels", the cue stands before the count.
  if (cue.figure && entry?.parameter?.kind === "count") return describesActor(option, cue, tokens, task);
  if (cue.word === "and") {
    const opensList = (token: Token): boolean =>
      ABOUT_THE_ACTOR.has(token.word) || (ABOUT_SOMEONE.has(token.word) && !task.opposed && entry !== undefined);
    return earlier.some(opensList);
  }
  if (!ABOUT_SOMEONE.has(cue.word) || WHAT_ONE_IS.includes(name)) return false;
  const followsANoun = ARTICLES.has(tokens[cue.index - 2]?.word ?? "");
  return !(task.opposed && followsANoun);
}

/** "A dead body", "slow going", "dying of thirst" and "frighten the guard" say nothing of the actor. */
function describesNextWord({ entry }: Option, [first, ...rest]: readonly Token[], tokens: readonly Token[]): boolean {
  if (!entry || !first || rest.length > 0) return false;
  const next = tokenAfter(tokens, first);
  const isCued = ABOUT_THE_ACTOR.has(tokens[first.index - 1]?.word ?? "");
  return !isCued && (isWord(next) || ARTICLES.has(next?.word ?? "") || next?.word === "of");
}

export const takesGuise = (task: Task): boolean => vocabularyOf(task).options.some(({ role }) => role === "guise");

export function isAboutTheActor(option: Option, run: readonly Token[], sentence: Sentence, task: Task): boolean {
  const [first] = run;
  if (!first || (followsAs(sentence, first) && task.skill.tasks.some(takesGuise))) return false;
  return describesActor(option, first, sentence.tokens, task) && !describesNextWord(option, run, sentence.tokens);
}
