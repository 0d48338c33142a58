// Turns claims into what `check` takes, and accounts for every word.
import { check } from "../checks/check.ts";
import type { Actor } from "../engine/actor.ts";
import { type InputValue, isRelevant } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import type { Claim } from "./claim.ts";
import { defaultsOf, type Fit } from "./fit.ts";
import { keyOf, type Token } from "./tokens.ts";
import { holdsSeveral, vocabularyOf } from "./vocabulary.ts";

/** One way to read a request. `task`, `inputs` and `actor` are the arguments of `check`. */
export interface CheckReading {
  readonly task: Task;
  readonly inputs: Readonly<Record<string, InputValue>>;
  readonly actor: Actor;
  /** Set where the text says to take 10 or 20. */
  readonly take: 10 | 20 | undefined;
  /** The words and figures that were not understood, as they were typed. */
  readonly unread: readonly string[];
  /** A few words that tell this reading from the others. */
  readonly label: string;
}

/** Naming an input also meets its condition, where one value alone does: "a masked scent" is tracked by scent. */
function inputsOf(task: Task, claims: readonly Claim[]): Record<string, InputValue> {
  const given = Object.fromEntries(claims.map(({ name, value }) => [name, value]));
  const conditions = claims.flatMap(({ name }) => Object.entries(task.inputs[name]?.onlyIf ?? {}));
  const implied = conditions.flatMap(([name, [only, ...more]]) =>
    more.length === 0 && only !== task.inputs[name]?.default ? [[name, only]] : [],
  );
  return { ...Object.fromEntries(implied), ...given };
}

function actorOf(claims: readonly Claim[]): Actor {
  const actor: Record<string, unknown> = {};
  for (const { name, key, value } of claims) {
    const ofField = claims.filter((claim) => claim.name === name);
    if (key) actor[name] = Object.fromEntries(ofField.map((claim) => [claim.key, claim.value]));
    else if (holdsSeveral(name)) actor[name] = ofField.map((claim) => claim.value);
    else actor[name] = value;
  }
  return actor;
}

/** An ability check takes no skill bonus, so "+3" must reach it as a modifier. */
function placeBonus(task: Task, inputs: CheckReading["inputs"], actor: Actor): Pick<CheckReading, "inputs" | "actor"> {
  const { bonus, ...rest } = actor;
  const figuresWith = (tried: number): string => {
    const attempt = check(task, inputs, { ...rest, bonus: tried });
    return [attempt.bonus.total, attempt.dc?.total].join();
  };
  if (bonus === undefined || figuresWith(0) !== figuresWith(1)) return { inputs, actor };
  return { inputs: { ...inputs, checkModifier: bonus }, actor: rest };
}

export const typedWords = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ weight }) => weight === "full").map(({ typed }) => typed);

export function readingOf(fit: Fit, claims: readonly Claim[], tokens: readonly Token[], label: string): CheckReading {
  const { task, naming } = fit;
  const valued = claims.filter(({ value }) => value !== undefined);
  const on = (target: Claim["on"], among: readonly Claim[]): Claim[] => among.filter((claim) => claim.on === target);
  const values = { ...defaultsOf(task), ...inputsOf(task, on("inputs", valued)) };
  const held = valued.filter((claim) => claim.on !== "inputs" || isRelevant(task.inputs, claim.name, values));

  const read = new Set(naming.keys());
  for (const token of naming.keys()) {
    if (token.negation && token.weight === "full" && vocabularyOf(task).topic.has(keyOf(token)))
      read.add(token.negation);
  }
  for (const token of claims.flatMap((claim) => claim.tokens)) read.delete(token);
  for (const token of held.flatMap((claim) => claim.tokens)) read.add(token);
  return {
    task,
    ...placeBonus(task, inputsOf(task, on("inputs", held)), actorOf(on("actor", held))),
    take: ([10, 20] as const).find((number) => on("take", held)[0]?.value === number),
    unread: typedWords(tokens.filter((token) => !read.has(token))),
    label,
  };
}
