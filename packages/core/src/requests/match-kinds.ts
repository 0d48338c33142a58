// Finds a word that names a kind of row and no one row, as "wall" does.
import type { Task } from "../engine/task.ts";
import type { Claim, Rivals } from "./claim.ts";
import { keyOf, type Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { keysOf, type Option } from "./wording.ts";

/** The rows of an input that are kinds of something, the default first. "A rope beside a wall" is no kind of wall. */
function kindsOf(word: string, input: string, task: Task): Option[] {
  const { options, topic } = vocabularyOf(task);
  const isKind = (phrase: readonly string[]): boolean =>
    phrase.at(-1) === word && phrase.every((each) => each === word || !topic.has(each));
  return options
    .filter(({ kind, name, phrases }) => kind === "row" && name === input && phrases.some(isKind))
    .sort((a, b) => Number(b.isDefault) - Number(a.isDefault));
}

/** Rival rows for each main input that no claim has settled. A word of the task's name or the input's label chooses nothing. */
export function matchKinds(task: Task, tokens: readonly Token[], claims: readonly Rivals[]): Rivals[] {
  const { nameWords, skillWords } = vocabularyOf(task);
  const claimed = claims.flat();
  const isFree = (token: Token): boolean =>
    !nameWords.has(token.stem) && !skillWords.has(token.stem) && !claimed.some((claim) => claim.tokens.includes(token));
  const open = task.main.filter((name) => !claimed.some((claim) => claim.name === name && claim.value !== undefined));
  return open.flatMap((name): Rivals[] => {
    const label = keysOf(task.inputs[name]?.label ?? "");
    for (const token of tokens.filter((each) => isFree(each) && !label.includes(each.stem))) {
      const [first, ...rest] = kindsOf(keyOf(token), name, task).map(
        ({ value, label }): Claim => ({ on: "inputs", name, value, label, tokens: [token], suitsAnyTask: true }),
      );
      if (first && rest.length > 0) return [[first, ...rest]];
    }
    return [];
  });
}
