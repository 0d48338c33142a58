import { toId } from "../engine/names.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";

const LONGEST_QUERY = 200;
const SMALL_WORDS = ["a", "an", "the", "to", "of", "for", "i", "my", "on", "in", "at", "someone", "roll"];

const stem = (word: string): string => word.replace(/(?<=.{3})(ing|s)$/, "").replace(/(?<=.{3})e$|(?<=(.))\1$/, "");

const wordsOf = (text: string): string[] =>
  toId(text)
    .split(/[-:]/)
    .filter((word) => word && !SMALL_WORDS.includes(word))
    .map(stem);

/** Each word by which a task is known, with how much it says. */
function vocabularyOf(task: Task): Map<string, number> {
  const { skill } = task;
  const oldNames = Object.keys(skill.rules.aliases).filter((old) => skill.rules.aliases[old] === skill.id);
  const rows = task.main.flatMap((name) => {
    const input = task.inputs[name];
    return input?.kind === "choice" ? input.rows.map(({ id }) => id) : [];
  });
  const weighted: [string, number][] = [
    [[...rows, ...oldNames].join(" "), 1],
    [task.keywords ?? "", 2],
    [task.name, 3],
    [task.id, 3],
    [`${skill.name} ${task.id.split(".")[0]}`, 4],
  ];
  return new Map(weighted.flatMap(([text, weight]) => wordsOf(text).map((word) => [word, weight] as const)));
}

/** The tasks that a player's words could mean, likeliest first: "pick a lock", "fall", "wand". */
export function findTasks(ruleset: Ruleset, query: string): Task[] {
  const vocabularies = ruleset.tasks.map(vocabularyOf);
  const known = new Set(vocabularies.flatMap((vocabulary) => [...vocabulary.keys()]));
  const text = requireType<string>("query", query, "").slice(0, LONGEST_QUERY);
  const words = wordsOf(text).map((word) =>
    known.has(word) || word.length < 5 ? word : (nearestName(word, known) ?? word),
  );
  const scored = ruleset.tasks.map((task, index) => {
    const weights = words.map((word) => vocabularies[index]?.get(word) ?? 0);
    const exact = [task.id, task.name].some((name) => toId(name) === toId(text));
    // An id's first half is an old skill's own name, which should outrank the skill that it was merged with.
    const ownSkill = toId(text) === task.id.split(".")[0];
    const score = weights.reduce((sum, weight) => sum + weight, 0) + (exact ? 100 : 0) + Number(ownSkill);
    return { task, matched: weights.filter(Boolean).length, score };
  });
  const most = Math.max(1, ...scored.map(({ matched }) => matched));
  return scored
    .filter(({ matched }) => matched === most)
    .sort((a, b) => b.score - a.score)
    .map(({ task }) => task);
}
