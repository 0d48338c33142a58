// One way to read a request, with every word accounted for.
import type { Actor } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { type InputValue, isRelevant } from "../engine/inputs.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { holdsSeveral } from "./actor-facts.ts";
import { actorOf, inputsOf, withFiguresPlaced } from "./arguments.ts";
import { assumedIn } from "./assumed.ts";
import { castOf } from "./cast.ts";
import { type Claim, fieldOf } from "./claim.ts";
import { defaultsOf, type Fit } from "./fit.ts";
import { tokensIn } from "./match-names.ts";
import type { Person } from "./person.ts";
import type { Sentence } from "./sentence.ts";
import { isWord, keyOf, type Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";

/** One way to read a request. `task`, `inputs` and `actor` are the arguments of `check`. */
export interface CheckReading {
  readonly task: Task;
  readonly inputs: Readonly<Record<string, InputValue>>;
  readonly actor: Actor;
  /** Set where the text says to take 10 or 20. */
  readonly take: 10 | 20 | undefined;
  /** Who acts. Empty where nobody is named. Someone who is not among the people given is their words: "the guard". */
  readonly who: readonly (Person | string)[];
  /** Whom it is done against, in the same form as `who`. */
  readonly against: readonly (Person | string)[];
  /** What the text left unsaid and could turn the answer, each in a few words: "Lock: Average lock". */
  readonly assumed: readonly string[];
  /** The words and figures that were not understood, as they were typed. */
  readonly unread: readonly string[];
  /** @internal The words that were passed over as names, such as "ogre". */
  readonly passedOver: readonly string[];
  /** A few words that tell this reading from the others. */
  readonly label: string;
}

export const typedWords = (tokens: readonly Token[]): string[] =>
  tokens.filter(({ weight }) => weight === "full").map(({ typed }) => typed);

function tokensRead({ task, naming, names }: Fit, claims: readonly Claim[], held: readonly Claim[]): Set<Token> {
  const read = new Set(names.flatMap(tokensIn));
  for (const token of naming.keys()) {
    read.add(token);
    if (token.negation && isWord(token) && vocabularyOf(task).topic.has(keyOf(token))) read.add(token.negation);
  }
  // Words that name an input and give it no value are unread, whatever else they name.
  const ofInputs = claims.filter(({ on }) => on === "inputs");
  for (const token of ofInputs.flatMap((claim) => claim.tokens)) read.delete(token);
  for (const token of held.flatMap((claim) => claim.tokens)) read.add(token);
  return read;
}

/** The task under its field's name, so that it is titled "Knowledge (arcana)". */
function inSpecialty(ruleset: Ruleset, task: Task, specialty: InputValue): Task {
  const isNamed = typeof specialty === "string" && specialty !== BEST_SPECIALTY;
  return isNamed ? { ...task, skill: ruleset.skill(`${task.skill.id}:${specialty}`) } : task;
}

/** Its label names only the doubts that it settles. */
function readingOf(
  ruleset: Ruleset,
  fit: Fit,
  all: readonly Claim[],
  sentence: Sentence,
  labels: string[],
): CheckReading {
  const { task, names } = fit;
  const values = { ...defaultsOf(task), ...inputsOf(task, all) };
  const matters = ({ on, name }: Claim): boolean => on !== "inputs" || isRelevant(task.inputs, name, values);
  const held = withFiguresPlaced(fit, all.filter(matters), sentence.tokens).filter(({ value }) => value !== undefined);
  const read = tokensRead(fit, all, held);
  const [inputs, actor, cast] = [inputsOf(task, held), actorOf(held), castOf(fit, sentence)];
  return {
    task: inSpecialty(ruleset, task, inputs.specialty),
    inputs,
    actor,
    take: ([10, 20] as const).find((number) => held.some(({ on, value }) => on === "take" && value === number)),
    ...cast,
    assumed: assumedIn(fit, inputs, actor, cast),
    unread: typedWords(sentence.tokens.filter((token) => !read.has(token))),
    passedOver: typedWords(names.flatMap(({ words }) => words.filter((token) => !fit.naming.has(token)))),
    label: labels.join("; "),
  };
}

/** The likeliest claims, with one rival in. A claim whose field it takes is left unread. */
function claimsWith(rival: Claim, { claims }: Fit): Claim[] {
  return claims.map((rivals) => {
    const [best] = rivals;
    if (rivals.includes(rival)) return rival;
    const isDisplaced = fieldOf(best) === fieldOf(rival) && !holdsSeveral(best.name) && !best.adds && !rival.adds;
    return isDisplaced ? { ...best, value: undefined } : best;
  });
}

/** The fit's likeliest reading, then one for each rival claim. */
export function readingsOf(ruleset: Ruleset, fit: Fit, sentence: Sentence): CheckReading[] {
  const doubts = fit.claims.filter((rivals) => rivals.length > 1);
  const likeliest = fit.claims.map(([best]) => best);
  return [
    readingOf(
      ruleset,
      fit,
      likeliest,
      sentence,
      doubts.map(([best]) => best.label),
    ),
    ...doubts.flatMap(([, ...rivals]) =>
      rivals.map((rival) => readingOf(ruleset, fit, claimsWith(rival, fit), sentence, [rival.label])),
    ),
  ];
}
