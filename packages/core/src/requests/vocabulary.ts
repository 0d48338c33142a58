// The words by which a task, its inputs and their rows are known, all taken from their declarations.
import { generalInputs } from "../engine/general-inputs.ts";
import type { Input, NumberInput } from "../engine/inputs.ts";
import { remembered } from "../engine/remembered.ts";
import type { Rules } from "../engine/rules.ts";
import { verbOf } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import { factsOf } from "./actor-facts.ts";
import { tokensOf } from "./tokens.ts";
import { inWords, keysOf, type Option, type Owner, type Wording, wordingOf } from "./wording.ts";
import { OPPONENTS, SEEKING } from "./words.ts";

export interface Quantity extends Wording {
  readonly name: string;
  readonly input: NumberInput;
}

interface Vocabulary {
  readonly nameWords: ReadonlySet<string>;
  readonly skillWords: ReadonlySet<string>;
  /** The words for what its whole skill is about. */
  readonly subject: ReadonlySet<string>;
  /** The first word of its name. */
  readonly verb: string;
  /** The small word that completes that verb, as in "See through a lie". */
  readonly particle: string | undefined;
  /** The words of the rows of its main inputs. */
  readonly rowWords: ReadonlySet<string>;
  /** The words of its id after the dot. */
  readonly verbWords: readonly string[];
  /** The words of its name, its id, its skill and its keywords. */
  readonly topic: ReadonlySet<string>;
  /** Those that it has only with the ending of a noun or an adjective, so that "order" does not mean "orders", nor "hear" "hearing". */
  readonly nouns: ReadonlySet<string>;
  /** Who resists, and with which skill. */
  readonly opponent: ReadonlySet<string>;
  /** The words for whoever may be on the other side. */
  readonly someone: ReadonlySet<string>;
  readonly keywords: ReadonlySet<string>;
  /** Its keywords that count only together, as "fast talk" does. They are no part of its topic. */
  readonly sayings: readonly (readonly string[])[];
  /** It is a way of finding something out. */
  readonly seeks: boolean;
  /** The inputs that not every task has. */
  readonly ownInputs: ReadonlySet<string>;
  readonly options: readonly Option[];
  readonly quantities: readonly Quantity[];
  /** The one that counts creatures. */
  readonly counter: Quantity | undefined;
}

export const NOUN_ENDING = /([^s]s|ing|[^e]ed)$/;

const isSenseOrSeeking = (verb: string): boolean => SEEKING.has(verb) || verb === "hear";

export const isOpponents = (name: string): boolean => name.startsWith("opponent");

/** An input's name stands in for keywords where it has none. */
const wordingOfInput = (name: string, { label, keywords, kind }: Input): Wording =>
  wordingOf([label, keywords ?? inWords(name.replace(/^opponent/, ""))], kind === "flag");

function rowOptions(name: string, input: Input, owner: Owner, topic: ReadonlySet<string>): Option[] {
  if (input.kind === "flag") return [];
  // An id is short for its label, unless that says two things: "still" is not "Invisible and still".
  const rows = (input.rows ?? []).map((row) => ({
    row,
    ...wordingOf([row.label, row.label.endsWith(` and ${row.id}`) ? "" : inWords(row.id), row.keywords]),
  }));
  const isGoal = input.kind === "choice" && input.isGoal;
  const labelWords = keysOf(input.label);
  const everyWord = rows.flatMap(({ words }) => [...words]);
  // Only a word that the default shares: "moving" is not "invisible and moving".
  const usual = rows.find(({ row }) => row.id === input.default)?.words;
  const shared = everyWord.filter((word, index) => everyWord.indexOf(word) < index && usual?.has(word));
  const optional = new Set([...topic, ...labelWords, ...shared, ...keysOf("very")]);
  return rows.map(({ row, phrases, words }) => ({
    kind: "row",
    owner,
    name,
    value: row.id,
    label: row.label,
    isDefault: row.id === input.default,
    role: isGoal ? "goal" : undefined,
    phrases,
    words: new Set([...words, ...(isGoal ? [] : labelWords)]),
    optional,
  }));
}

function optionsOf(name: string, input: Input, owner: Owner, topic: ReadonlySet<string>, rules: Rules): Option[] {
  const common = { owner, name, label: input.label, optional: topic, ...wordingOfInput(name, input) };
  if (input.kind === "flag") {
    const flag: Option = { kind: "flag", value: true, isDefault: input.default, ...common };
    // "Half-orc" also gives "orc".
    const guises = input.guises?.(rules).flatMap((id) => [inWords(id), id.split("-").at(-1)]);
    return guises ? [flag, { ...flag, role: "guise", ...wordingOf(guises) }] : [flag];
  }
  const rows = rowOptions(name, input, owner, topic);
  if (input.kind === "choice") return rows;
  const figures = Object.entries(input.named ?? {}).map(
    ([word, value]): Option => ({ kind: "figure", value, ...common, ...wordingOf([word]) }),
  );
  // An input named in the plural counts things, so "a door" is one of "doors", and "a wall" one of "stone walls".
  const isCount = !input.unit && /[^su]s$/.test(name);
  const optional = new Set([...topic, ...keysOf(inWords(name)).slice(0, -1)]);
  return [...rows, ...figures, ...(isCount ? [{ ...common, kind: "count", value: 1, optional } as const] : [])];
}

export const vocabularyOf = remembered((task: Task): Vocabulary => {
  const { skill, opposed } = task;
  const parts = (task.keywords ?? "").split('"');
  const keywords = parts.filter((_, index) => index % 2 === 0).join(" ");
  const names = [
    task.name,
    inWords(verbOf(task)),
    keywords,
    skill.name,
    skill.subject ?? "",
    inWords(task.id.split(".")[0] ?? ""),
  ];
  const topic = new Set(names.flatMap(keysOf));
  const general = generalInputs(skill, false);
  const inputs = Object.entries(task.inputs);
  const ownerOf = (name: string): Owner => (name in general ? "every-task" : "task");
  const plain = new Set(names.flatMap(tokensOf).flatMap(({ word, stem }) => (NOUN_ENDING.test(word) ? [] : stem)));
  const [verb = ""] = keysOf(task.name);
  const [, second] = tokensOf(task.name);
  const options = inputs.flatMap(([name, input]) => optionsOf(name, input, ownerOf(name), topic, skill.rules));
  const quantities = inputs.flatMap(([name, input]) =>
    input.kind === "number" ? { name, input, ...wordingOfInput(name, input) } : [],
  );
  const mainRows = options.filter(({ kind, name }) => kind === "row" && task.main.includes(name));
  return {
    nameWords: new Set(keysOf(task.name)),
    skillWords: new Set(keysOf(skill.name)),
    subject: new Set(keysOf(skill.subject ?? "")),
    verb,
    particle: second?.weight === "light" ? second.stem : undefined,
    rowWords: new Set(mainRows.flatMap(({ words }) => [...words])),
    verbWords: keysOf(inWords(verbOf(task))),
    topic,
    nouns: new Set([...topic].filter((word) => !plain.has(word))),
    opponent: new Set(opposed ? keysOf(`${opposed.who}, ${inWords(opposed.skill)}, ${OPPONENTS}`) : []),
    someone: new Set(keysOf(`${OPPONENTS} ${opposed?.who ?? ""}`)),
    keywords: new Set(keysOf(keywords)),
    sayings: parts.filter((_, index) => index % 2 === 1).map((saying) => tokensOf(saying).map(({ stem }) => stem)),
    seeks: [task.name, skill.name].some((name) => isSenseOrSeeking(keysOf(name)[0] ?? "")),
    ownInputs: new Set(Object.keys(task.inputs).filter((name) => !(name in general))),
    options: [...options, ...factsOf(skill.rules)],
    quantities,
    counter: quantities.find(({ input }) => input.counts),
  };
});
