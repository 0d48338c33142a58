// The words by which a task, its inputs and their rows are known, all taken from their declarations.

import { ACTOR_FIELDS, isActorField } from "../character/actor-fields.ts";
import { influenceName, influenceNames } from "../character/find-influence.ts";
import { generalInputs } from "../engine/general-inputs.ts";
import type { Influence } from "../engine/influence.ts";
import type { Input, InputValue, NumberInput } from "../engine/inputs.ts";
import { spaced, toId, toKebabCase, toName } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import type { Rules } from "../engine/rules.ts";
import { verbOf } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { isNegation, keyOf, type Token, tokensOf } from "./tokens.ts";
import { OPPONENTS, SEPARATORS } from "./words.ts";

/** Whose fact it is. Where the same words fit several, the earlier owner takes them. */
export const OWNERS = ["task", "every-task", "actor"] as const;
export type Owner = (typeof OWNERS)[number];

/** The ways to say one thing. */
interface Wording {
  /** Each is enough alone. */
  readonly phrases: readonly (readonly string[])[];
  readonly words: ReadonlySet<string>;
}

/** Something that words alone can choose: a row, a flag, one of a thing that is counted, or a fact about the actor. */
export interface Option extends Wording {
  readonly kind: "row" | "flag" | "count" | "fact";
  readonly owner: Owner;
  readonly name: string;
  readonly value: InputValue;
  readonly label: string;
  readonly isDefault?: boolean;
  /** The condition, spell or item that it names. */
  readonly entry?: Influence | undefined;
  /** Words of its phrases that may be left out, because they do not tell it from the rest. */
  readonly optional: ReadonlySet<string>;
}

export interface Quantity extends Wording {
  readonly name: string;
  readonly input: NumberInput;
}

interface Vocabulary {
  readonly nameWords: ReadonlySet<string>;
  readonly skillWords: ReadonlySet<string>;
  /** The words of its id after the dot. */
  readonly verbWords: readonly string[];
  /** The words of its name, its id, its skill and its keywords. */
  readonly topic: ReadonlySet<string>;
  /** Those that it has only in the plural. They are nouns, so "order" does not mean "orders". */
  readonly plurals: ReadonlySet<string>;
  /** Who resists, and with which skill. */
  readonly opponent: ReadonlySet<string>;
  readonly options: readonly Option[];
  readonly quantities: readonly Quantity[];
}

/** A signed figure in a label is a rule's, and in a request it is a bonus. */
const saysSomething = (token: Token): boolean =>
  token.weight !== "empty" && !isNegation(token) && !token.figure?.isSigned;
const inWords = (id: string): string => spaced(toKebabCase(id));

export const keysOf = (text: string): string[] => tokensOf(text).filter(saysSomething).map(keyOf);

/** "Rough: natural rock, brick" is three phrases. */
function phrasesOf(text: string, splitsAtOr: boolean): string[][] {
  const groups: Token[][] = [];
  for (const token of tokensOf(text)) {
    if (token.startsClause || (splitsAtOr && token.word === "or")) groups.push([]);
    if (saysSomething(token)) groups.at(-1)?.push(token);
  }
  const phrases = groups.map((group) => {
    const full = group.filter(({ weight }) => weight === "full");
    // The trick "Down" has nothing but a light word.
    return full.length > 0 ? full : group.filter(({ word }) => word !== "dc");
  });
  return phrases.filter((phrase) => phrase.some(({ figure }) => !figure)).map((phrase) => phrase.map(keyOf));
}

function wordingOf(texts: readonly (string | undefined)[], splitsAtOr = true): Wording {
  const text = texts.filter(Boolean).join(", ");
  const joins = tokensOf(text).flatMap(({ word }) => (SEPARATORS.has(word) ? word : []));
  return { phrases: phrasesOf(text, splitsAtOr), words: new Set([...keysOf(text), ...joins]) };
}

export const isOpponents = (name: string): boolean => name.startsWith("opponent");

/** An input's name stands in for keywords where it has none. */
const wordingOfInput = (name: string, { label, keywords, kind }: Input): Wording =>
  wordingOf([label, keywords ?? inWords(name.replace(/^opponent/, ""))], kind === "flag");

function rowOptions(name: string, input: Input, owner: Owner, topic: ReadonlySet<string>): Option[] {
  if (input.kind === "flag") return [];
  const rows = (input.rows ?? []).map((row) => ({ row, ...wordingOf([row.label, inWords(row.id), row.keywords]) }));
  const labelWords = keysOf(input.label);
  const everyWord = rows.flatMap(({ words }) => [...words]);
  const shared = everyWord.filter((word, index) => everyWord.indexOf(word) < index);
  const optional = new Set([...topic, ...labelWords, ...shared, ...keysOf("very")]);
  return rows.map(({ row, phrases, words }) => ({
    kind: "row",
    owner,
    name,
    value: row.id,
    label: row.label,
    isDefault: row.id === input.default,
    phrases,
    words: new Set([...words, ...labelWords]),
    optional,
  }));
}

function optionsOf(name: string, input: Input, owner: Owner, topic: ReadonlySet<string>): Option[] {
  const common = { owner, name, label: input.label, optional: topic, ...wordingOfInput(name, input) };
  if (input.kind === "flag") return [{ kind: "flag", value: true, isDefault: input.default, ...common }];
  const rows = rowOptions(name, input, owner, topic);
  // An input named in the plural counts things, so "a door" is one of "doors".
  const isCount = input.kind === "number" && !input.unit && /[^su]s$/.test(name);
  return isCount ? [...rows, { kind: "count", value: 1, ...common }] : rows;
}

/** Whether a field of the actor's is a list, where a race or an armor is one id. */
export const holdsSeveral = (name: string): boolean => isActorField(name) && ACTOR_FIELDS[name].kind === "influences";

/** "A tower" and "a cat" are seldom a shield and a familiar. */
const NAMED_WITH_THEIR_KIND = ["shield", "familiar"];

/** "In shadow" and "to jump" name no armor property and no spell, so these too are named with their kind. */
function namesOfInfluence(entry: Influence, rules: Rules): string[] {
  const names = influenceNames(entry).map((name) => inWords(toId(name)));
  if (rules.skillIds.includes(entry.id)) return names.map((name) => `${name} spell`);
  return names.map((name) => (entry.kind === "item" && !/[ -]/.test(entry.id) ? `${name} armor` : name));
}

/** Words that may stand beside an entry's name, as in "the haste spell" and "3 points of Strength damage". */
const wordsAround = ({ kind, parameter }: Influence): string[] => [
  ...keysOf(kind === "spell" ? "spell" : ""),
  ...keysOf(parameter?.kind === "count" ? "points" : ""),
];

/** Each race, armor, condition and the like that an actor's field offers. */
const factsOf = remembered((rules: Rules): Option[] =>
  Object.entries(ACTOR_FIELDS).flatMap(([name, field]) => {
    const ids = ("choices" in field && field.choices?.(rules)) || [];
    return ids.map((id): Option => {
      const entry = field.kind === "influences" ? rules.influences[id] : undefined;
      const plainName = NAMED_WITH_THEIR_KIND.includes(name) ? `${inWords(id)} ${name}` : inWords(id);
      const wording = wordingOf(entry ? namesOfInfluence(entry, rules) : [plainName]);
      const words = new Set([...wording.words, ...keysOf(field.label), ...(entry ? wordsAround(entry) : [])]);
      return {
        kind: "fact",
        owner: "actor",
        name,
        value: id,
        entry,
        label: entry ? influenceName(entry) : toName(id),
        optional: new Set(),
        ...wording,
        words,
      };
    });
  }),
);

export const vocabularyOf = remembered((task: Task): Vocabulary => {
  const { skill, opposed, keywords = "" } = task;
  const names = [task.name, inWords(verbOf(task)), keywords, skill.name, inWords(task.id.split(".")[0] ?? "")];
  const topic = new Set(names.flatMap(keysOf));
  const general = generalInputs(skill, false);
  const inputs = Object.entries(task.inputs);
  const ownerOf = (name: string): Owner => (name in general ? "every-task" : "task");
  const singulars = new Set(names.flatMap(tokensOf).flatMap(({ word, stem }) => (word.endsWith("s") ? [] : stem)));
  return {
    nameWords: new Set(keysOf(task.name)),
    skillWords: new Set(keysOf(skill.name)),
    verbWords: keysOf(inWords(verbOf(task))),
    topic,
    plurals: new Set([...topic].filter((word) => !singulars.has(word))),
    opponent: new Set(opposed ? keysOf(`${opposed.who}, ${inWords(opposed.skill)}, ${OPPONENTS}`) : []),
    options: [
      ...inputs.flatMap(([name, input]) => optionsOf(name, input, ownerOf(name), topic)),
      ...factsOf(skill.rules),
    ],
    quantities: inputs.flatMap(([name, input]) =>
      input.kind === "number" ? { name, input, ...wordingOfInput(name, input) } : [],
    ),
  };
});

/** Whether the words hold one of the phrases, but for those that may be left out. */
export function saysAPhrase({ phrases }: Wording, said: ReadonlySet<string>, optional?: ReadonlySet<string>): boolean {
  return phrases.some((phrase) => {
    const needed = phrase.filter((word) => !optional?.has(word));
    return (needed.length > 0 ? needed : phrase).every((word) => said.has(word));
  });
}
