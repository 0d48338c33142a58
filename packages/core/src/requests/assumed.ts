// What a reading takes for granted, where the request is silent and it could turn the answer.
import { ACTOR_FIELDS, isActorField } from "../character/actor-fields.ts";
import { type Actor, SIZES } from "../engine/actor.ts";
import { type Input, isRelevant, type Values } from "../engine/inputs.ts";
import type { Task } from "../engine/task.ts";
import { listOf, numeral, signed } from "../engine/wording.ts";
import type { Cast } from "./cast.ts";
import { defaultsOf, type Fit } from "./fit.ts";
import type { Name } from "./match-names.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** A printed total holds these already, so naming one beside it changes nothing. */
const IN_A_TOTAL: readonly string[] = [
  "armor",
  "shield",
  "race",
  "size",
  "abilities",
  "ranks",
  "carriedPounds",
  "speed",
];

function defaultText(name: string, input: Input): string {
  if (input.kind === "flag") return input.default ? "yes" : "no";
  if (input.kind === "choice") return input.rows.find(({ id }) => id === input.default)?.label ?? input.default;
  if (name === "opponentBonus") return signed(input.default ?? 0);
  return [numeral(input.default ?? 0), input.unit].filter(Boolean).join(" ");
}

/** A default that stands for a figure, as an average lock does, and not for nothing, as calm weather does. */
function isAGuess(input: Input): boolean {
  if (input.kind === "choice") return input.rows.some(({ id, value }) => id === input.default && value !== 0);
  return input.kind === "number" && Boolean(input.default) && !input.counts;
}

/** Whether the request may have meant to set an input by a name that the rules do not know. */
function mayFollowFrom(names: readonly Name[], name: string, input: Input, task: Task): boolean {
  if (input.kind === "flag") return Boolean(input.guises) && names.some(({ thing }) => thing.cue?.word === "as");
  if (input.kind === "number") return Boolean(input.counts) && names.some(({ isPlural }) => isPlural);
  // "Play the lute" may mean a specialty that the actor lacks.
  if (name === "specialty") return names.length > 0;
  const isSize = input.rows.some(({ id }) => id === SIZES.at(-1));
  return names.length > 0 && (isSize || name === task.main[0]);
}

export function assumedIn({ task, names }: Fit, inputs: Values, actor: Actor, { against }: Cast): string[] {
  const values = { ...defaultsOf(task), ...inputs };
  const hasSheet = against.some((each) => typeof each !== "string");
  const isAssumed = ([name, input]: [string, Input]): boolean => {
    if (name in inputs || !isRelevant(task.inputs, name, values) || (hasSheet && name.startsWith("opponent")))
      return false;
    if (name === "opponentBonus") return true;
    return (task.main.includes(name) && isAGuess(input)) || mayFollowFrom(names, name, input, task);
  };
  // A plain check with no DC has only a total.
  const defaults = task.general ? [] : Object.entries(task.inputs).filter(isAssumed);
  const crowds = vocabularyOf(task).counter ? [] : names.filter(({ count }) => count && count.figure?.text !== "1");
  const held = Object.keys(actor.bonus === undefined ? {} : actor)
    .filter(isActorField)
    .flatMap((name) => (IN_A_TOTAL.includes(name) ? ACTOR_FIELDS[name].label.toLowerCase() : []));
  return [
    ...defaults.map(([name, input]) => `${input.label}: ${defaultText(name, input)}`),
    ...crowds.map(({ text }) => `One check for ${text}`),
    ...(held.length > 0 ? [`The bonus already counts ${listOf(held)}`] : []),
  ];
}
