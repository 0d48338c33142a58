// Counts the creatures that a request names, for a task that asks how many there are.
import { fitsRange } from "../engine/require.ts";
import { sum } from "../engine/sum.ts";
import type { Task } from "../engine/task.ts";
import type { Claim } from "./claim.ts";
import { type Name, tokensIn } from "./match-names.ts";
import type { Sentence } from "./sentence.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** NaN for "the goblins", who could be any number. */
function numberOf({ count, isPlural, thing }: Name): number {
  if (count) return Number(count.figure?.text);
  if (!isPlural) return 1;
  return thing.lead[0]?.word === "both" ? 2 : Number.NaN;
}

/** "3 goblins", "2 orcs and an ogre", and "Hesk and the golem". */
export function countClaim(task: Task, names: readonly Name[], { action, tokens }: Sentence): Claim | undefined {
  const { counter } = vocabularyOf(task);
  const start = action?.index ?? -1;
  const objects = names.filter(({ words }) => words.every(({ index }) => index > start));
  const people = tokens.filter(({ person, index }) => person?.side === "opponents" && index > start);
  const isJoined = ({ thing, words }: Name): boolean =>
    thing.cue?.word === "and" || tokens[(words.at(-1)?.index ?? 0) + 1]?.word === "and";
  const counted = objects.filter((name) => name.count || numberOf(name) > 1 || isJoined(name));
  if (!counter || (counted.length === 0 && people.length < 2)) return undefined;
  const { name, input } = counter;
  const total = sum(counted.map(numberOf)) + people.length;
  const value = input.counts === "earlier-creatures" ? total - 1 : total;
  return {
    on: "inputs",
    name,
    value: fitsRange(value, input) ? value : undefined,
    tokens: counted.flatMap(tokensIn),
    label: input.label,
    suitsAnyTask: true,
  };
}
