// Finds the names of skills in a text, so that every other pattern needs to know none of them.
import { ABILITY_NAMES } from "../engine/actor.ts";
import { ABILITIES, namesOf } from "../reading/match-name.ts";
import type { Check } from "./page.ts";

export interface SkillName {
  readonly name: string;
  readonly takesSpecialty?: boolean;
}

interface Meaning extends SkillName {
  readonly task?: string;
  readonly isAbility?: boolean;
}

export interface Mention extends Check {
  readonly start: number;
  readonly end: number;
  /** The skill's own name, with no specialty. */
  readonly name: string;
  readonly isAbility: boolean;
  readonly isCapitalised: boolean;
  /** Also the name of a spell or of an animal's trick, or only part of a name. */
  readonly isAmbiguous: boolean;
}

/** A text with its names found. Every character keeps its place in both forms. */
export interface Wording {
  /** With plain dashes and apostrophes. */
  readonly text: string;
  /** The same, with each name as "@~~~~". */
  readonly shape: string;
  readonly mentions: readonly Mention[];
}

export type Vocabulary = (text: string) => Wording;

export const BARDIC = "bardic";
export const TRACKING = "follow-tracks";

/** The checks that pages call by other names than a skill's. */
const OTHER_NAMES: readonly (readonly [written: string, Meaning])[] = [
  ...Object.entries(ABILITY_NAMES).flatMap(([short, name]) =>
    [short, name].map((written) => [written, { name, isAbility: true }] as const),
  ),
  ["bardic knowledge", { name: "Knowledge", task: BARDIC }],
  ["bardic lore", { name: "Knowledge", task: BARDIC }],
  ["Disable", { name: "Disable Device" }],
  ["Track", { name: "Survival", task: TRACKING }],
];

const AMBIGUOUS = /^(heal|jump|perform|scry|track|disable)$/i;
const WORD = /[\p{L}\d]+/gu;
const NEXT_WORD = /^(?:[ '&/-]+|\. )[\p{L}\d]+/u;
/** "(arcana)", "[arcana]" or ": Arcana check". */
const SPECIALTY = /^ ?[([](\p{L}[\p{L} ,'/&-]{1,70})[)\]]|^: ((?:the )?\p{L}{4,})(?= checks?\b| \(?DC| [+-]\d)/u;
const OPEN_CHOICE = /^(any(one)?|all|one|varies|see)\b/i;

const firstWordOf = (name: string): string => name.toLowerCase().match(WORD)?.[0] ?? "";

/** "(Int)" and "(Int, trained only)" belong to a heading, and name no field. */
export const isKeyAbility = (words: string): boolean =>
  /^(none|trained only)\b/i.test(words) || ABILITIES.meant(words.split(/[,;]/)[0] ?? "") !== undefined;

function withSpecialties({ name, takesSpecialty }: Meaning, after: string): [skills: string[], length: number] {
  const [whole = "", inBrackets, afterColon] = (takesSpecialty && SPECIALTY.exec(after)) || [];
  const words = inBrackets ?? afterColon;
  if (!words || isKeyAbility(words)) return [[name], 0];
  if (OPEN_CHOICE.test(words)) return [[name], whole.length];
  return [words.split(/,? or |, ?/).map((each) => `${name} (${each.trim()})`), whole.length];
}

export function vocabularyOf(skills: readonly SkillName[]): Vocabulary {
  const meanings = new Map<string, Meaning>([...OTHER_NAMES, ...skills.map((skill) => [skill.name, skill] as const)]);
  const names = namesOf([...meanings.keys()]);
  const mostWords = new Map<string, number>();
  for (const name of meanings.keys())
    mostWords.set(firstWordOf(name), Math.max(name.match(WORD)?.length ?? 0, mostWords.get(firstWordOf(name)) ?? 0));

  /** The longest name that begins with this word. Only one of several words may be cut short, as "Move Sil" is. */
  function nameAt(text: string, start: number, words: string, wordsLeft: number): [string, Meaning] | undefined {
    const next = wordsLeft > 0 && NEXT_WORD.exec(text.slice(start + words.length, start + words.length + 40))?.[0];
    const longer = next ? nameAt(text, start, words + next, wordsLeft - 1) : undefined;
    const mayBeShort = /^\p{Lu}\p{L}+ \p{Lu}\p{L}{2}/u.test(words);
    const meaning = meanings.get((mayBeShort ? names.meant(words) : names.spelled(words)) ?? "");
    return longer ?? (meaning && [words, meaning]);
  }

  function mentionAt(text: string, start: number, firstWord: string): Mention | undefined {
    const most = mostWords.get(firstWord.toLowerCase());
    const [words, meaning] = (most && nameAt(text, start, firstWord, most - 1)) || [];
    if (!words || !meaning) return undefined;
    const nameEnd = start + words.length;
    const [named, length] = withSpecialties(meaning, text.slice(nameEnd, nameEnd + 90));
    return {
      start,
      end: nameEnd + length,
      name: meaning.name,
      skills: named,
      task: meaning.task,
      isAbility: meaning.isAbility ?? false,
      isCapitalised: /^\p{Lu}/u.test(words) || meaning.task === BARDIC,
      isAmbiguous: AMBIGUOUS.test(words),
    };
  }

  return (written) => {
    const text = written
      .replace(/[‐-–−]/g, "-")
      .replace(/[’‘]/g, "'")
      .replace(/[@~]/g, "_");
    const mentions: Mention[] = [];
    let shape = "";
    for (const { 0: word, index } of text.matchAll(WORD)) {
      const mention = index >= shape.length && mentionAt(text, index, word);
      if (!mention) continue;
      mentions.push(mention);
      shape += text.slice(shape.length, index) + "@".padEnd(mention.end - index, "~");
    }
    return { text, shape: shape + text.slice(shape.length), mentions };
  };
}

export const mentionsIn = ({ mentions }: Wording, from: number, to: number): Mention[] =>
  mentions.filter(({ start, end }) => start >= from && end <= to);

/** One check for a choice of names. A skill goes before an ability, or a check that has rules of its own. */
export function choiceOf(mentions: readonly Mention[]): Check {
  const plainSkills = mentions.filter(({ isAbility, task }) => !isAbility && !task);
  const offered = plainSkills.length > 0 ? plainSkills : mentions;
  const special = offered.find(({ task }) => task);
  return { skills: special?.skills ?? [...new Set(offered.flatMap(({ skills }) => skills))], task: special?.task };
}
