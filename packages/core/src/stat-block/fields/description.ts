// What words such as "Male halfling rogue 3/swashbuckler 2" say about a character.
import { SIZES, type Size } from "../../engine/actor.ts";
import { toId } from "../../engine/names.ts";
import { remembered } from "../../engine/remembered.ts";
import type { Rules } from "../../engine/rules.ts";
import { namesIn } from "../../reading/match-name.ts";

/** A "level" says that it is one, as "5th" does. A "trait" is a gender or an alignment. */
type Role = "race" | "class" | "size" | "level" | "number" | "trait" | "slash" | "stop" | "word";

export interface Token {
  readonly role: Role;
  /** An id, or the digits of a number. */
  readonly id: string;
  readonly text: string;
  readonly start: number;
}

export interface Description {
  readonly race: string | undefined;
  /** Only its place says that it is the race, or an unknown word stands before it. */
  readonly isRaceGuessed: boolean;
  readonly size: Size | undefined;
  readonly classes: readonly { readonly id: string; level: number | undefined }[];
}

const HIGHEST_LEVEL = 60;

/** With one of these before it, a race of the book's is another race. */
const SUBRACE =
  "half|wood|wild|gr[ae]y|aquatic|sea|dark|drow|sun|moon|snow|deep|mountain|gold|shield|forest|whisper|tallfellow|strongheart|ghostwise|high|hill|rock|lightfoot";
const LEVEL = String.raw`(\d\d?)(?:st|nd|rd|th)\b(?:[ -]?(?:level|lvl)\b)?|\b(?:level|lvl|lv)\.?:? ?(\d\d?)\b`;
const WORD = String.raw`(?:(?:${SUBRACE})[ -](?=elf|orc|dwarf|gnome|halfling))?\p{L}[\p{L}\p{M}'’]*(?:-\p{L}+)*`;

/** A class of several words, such as "psychic warrior", is one token. */
const tokenPatternOf = remembered(({ classes }: Rules): RegExp => {
  const longNames = classes
    .filter((id) => id.includes("-"))
    .map((id) => String.raw`${id.replaceAll("-", "[ -]")}(?!\p{L})`);
  return new RegExp(String.raw`${LEVEL}|(\d+)|(${[...longNames, WORD].join("|")})|/|[,;:()[\]\t]| - `, "giu");
});

const OTHER_FIGURE = /^(aged?|hp|ac|hd|xp|cr|ecl|la|height|weight)$/;
const TRAIT = /^((fe)?male|[mf]|lawful|chaotic|neutral|true|good|evil|[lnc][gne]|t?n|an?)$/;

function roleOf(word: string, rules: Rules): [Role, string] {
  const { races, classes } = namesIn(rules);
  const id = toId(word);
  const size = SIZES.find((each) => id === each || id.startsWith(`${each}-size`));
  if (size) return ["size", size];
  if (TRAIT.test(id)) return ["trait", id];
  // As in "age 23".
  if (OTHER_FIGURE.test(id)) return ["stop", id];
  const [race, known] = [races.meant(word), classes.meant(word)];
  if (race) return ["race", race];
  if (known) return ["class", known];
  return [races.meant(id.slice(id.indexOf("-") + 1)) && id.includes("-") ? "race" : "word", id];
}

export function tokensOf(line: string, rules: Rules): Token[] {
  // A school or a god between a class and its level is no class.
  const plain = line.replace(/(?<=[a-z]) (?:\([a-z ]+\)|of [a-z]+)(?= ?\d)/gi, (aside) => " ".repeat(aside.length));
  return Array.from(
    plain.matchAll(tokenPatternOf(rules)),
    ({ 0: text, 1: nth, 2: level, 3: number, 4: word, index: start }): Token => {
      if (word) {
        const [role, id] = roleOf(word, rules);
        // In "Wizard 7 (Evoker)" the bracket only says what kind.
        const isKind =
          role === "class" && /\d ?\([^)\d]*$/.test(plain.slice(0, start)) && /^\D*\)/.test(plain.slice(start));
        return { role: isKind ? "word" : role, id, text, start };
      }
      const id = nth ?? level ?? number ?? "";
      const isLevel = Number(id) >= 1 && Number(id) <= HIGHEST_LEVEL;
      if (isLevel) return { role: number ? "number" : "level", id, text, start };
      return { role: text === "/" ? "slash" : "stop", id: text, text, start };
    },
  );
}

/** Reads tokens that are all description. `isLabelled` says that they stand under "Class", so any word may be one. */
export function describe(tokens: readonly Token[], isLabelled: boolean): Description {
  const classes: { id: string; level: number | undefined }[] = [];
  let race = tokens.find(({ role }) => role === "race")?.id;
  let isRaceGuessed = false;
  /** Unknown words since the last known one, and a level that stands before its class. */
  let words: string[] = [];
  let level: number | undefined;
  let previous: Token | undefined;
  const hasGender = tokens.some(({ id }) => id.endsWith("male"));
  const addClass = ({ id, text }: Pick<Token, "id" | "text">): void => {
    // What stands before the first class is the race, unless there is one.
    if (!race && classes.length === 0 && words.length > 0 && (hasGender || !isLabelled)) {
      [race, isRaceGuessed, words] = [words.join("-"), isRaceGuessed || !hasGender, []];
    }
    // A dread necromancer is no wizard.
    classes.push({ id: words.length > 0 ? toId([...words, text].join(" ")) : id, level });
    [words, level] = [[], undefined];
  };
  for (const token of [...tokens, { role: "stop", id: "", text: "", start: 0 } as const]) {
    const { role, id } = token;
    const isFigure = role === "number" || role === "level";
    const endsUnknownClass = isFigure || level !== undefined || (isLabelled && (role === "slash" || !classes[0]));
    // "Savage elf" may be another race, and "Tordek male" has a name or a race in it.
    if ((role === "race" || role === "trait") && words.length > 0 && classes.length === 0) isRaceGuessed = true;
    if (role === "word") words.push(id);
    else if (role === "class") addClass(token);
    else if (words.length > 0 && endsUnknownClass && role !== "race")
      addClass({ id: words.at(-1) ?? "", text: words.pop() ?? "" });
    else if (role !== "trait" || isLabelled) words = [];
    if (isFigure) {
      const waiting = classes.find((each) => each.level === undefined);
      // Past the classes, a bare number is an age or a height.
      if (waiting) waiting.level = Number(id);
      else if (role === "level" || !previous || previous.role === "slash") level = Number(id);
    }
    previous = token;
  }
  return { race, isRaceGuessed, size: SIZES.find((size) => tokens.some(({ id }) => id === size)), classes };
}

/** Where the description starts among a line's tokens. What stands before it is a name. */
export function startOfDescription(tokens: readonly Token[]): number {
  const roleAt = (index: number): Role | undefined => tokens[index]?.role;
  const startsClause = (index: number): boolean => index === 0 || roleAt(index - 1) === "stop";

  const hasLater = (from: number, ...roles: readonly Role[]): boolean =>
    tokens.slice(from + 1).some(({ role }) => roles.includes(role));
  let start = tokens.findIndex(({ role, id }, index) => {
    const hasLevel = hasLater(index, "number", "level");
    const [previous, next] = [roleAt(index - 1), roleAt(index + 1)];
    switch (role) {
      // A monster may be called "3rd-Level Astral Construct".
      case "level":
        return index > 0 || hasLater(index, "race", "class");
      case "class":
        return next === "number" || next === "race" || (startsClause(index) && hasLevel);
      case "race":
        return (
          (startsClause(index) || next === "class" || previous === "size") &&
          (hasLevel || !hasLater(index, "word", "race"))
        );
      default:
        return id === "male" || id === "female";
    }
  });
  if (start < 0) return tokens.length;
  const clause = tokens.slice(0, start).findLastIndex(({ role }) => role === "stop") + 1;
  // After a name and its comma, the whole clause describes.
  if (clause > 0) return clause;
  while (start > 0 && roleAt(start - 1) !== "word") start--;
  return start;
}
