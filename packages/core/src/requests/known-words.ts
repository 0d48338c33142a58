// The words that a whole ruleset has a use for.
import { remembered } from "../engine/remembered.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { vocabularyOf } from "./vocabulary.ts";

export const wordsOf = remembered((task: Task): ReadonlySet<string> => {
  const { topic, options, quantities } = vocabularyOf(task);
  return new Set([...topic, ...[...options, ...quantities].flatMap(({ words }) => [...words])]);
});

/** Every word that some task declares. */
export const knownWords = remembered(
  ({ tasks }: Ruleset): ReadonlySet<string> => new Set(tasks.flatMap((task) => [...wordsOf(task)])),
);

/** The words of the tasks' names, such as "trap" and "lock". */
export const taskNameWords = remembered(
  ({ tasks }: Ruleset): ReadonlySet<string> =>
    new Set(tasks.flatMap((task) => [...vocabularyOf(task).nameWords].slice(1))),
);

/** The words of every row and flag that is about the scene, such as "rain" and "ice". */
export const circumstanceWords = remembered(
  ({ tasks }: Ruleset): ReadonlySet<string> =>
    new Set(
      tasks.flatMap((task) =>
        vocabularyOf(task).options.flatMap(({ owner, role, phrases }) =>
          owner === "task" && !role ? phrases.filter((phrase) => phrase.length === 1).flat() : [],
        ),
      ),
    ),
);
