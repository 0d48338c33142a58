// Says who acts, and against whom, from where each name stands.
import type { Fit } from "./fit.ts";
import type { Name } from "./match-names.ts";
import type { Person } from "./person.ts";
import type { CheckReading } from "./reading.ts";
import type { Sentence } from "./sentence.ts";
import { isWord, type Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { FORMS_OF_BE, setOf, TOWARD, VERSUS } from "./words.ts";

export type Cast = Pick<CheckReading, "who" | "against">;

/** One or more who stand together, as in "Mira and Tor". */
interface Group {
  readonly members: (Person | string)[];
  readonly start: Token;
  readonly cue: string;
  end: number;
}

type Role = "who" | "against" | "neither";

/** "Listen for Mira" rolls for her, but "hide from Mira" and "sneak past Mira" do not. */
const ON_BEHALF = setOf("for with and");

/** Whoever follows one of these is scenery: "hide behind Tor", "disguised as Hesk". */
const BESIDE = setOf("behind under beside near in inside as like about");

function groupsIn({ tokens, action }: Sentence, names: readonly Name[]): Group[] {
  const groups: Group[] = [];
  for (const token of tokens) {
    const name = names.find(({ thing }) => (thing.lead[0] ?? thing.words[0]) === token);
    // To steal "Hesk's key" is against Hesk, but "Hesk's guards" and "past Hesk's dog" are someone else.
    const isAnother = name && (name.isSomeone || name.thing.cue?.word === "past" || token.index < (action?.index ?? 0));
    const member = isAnother ? name.text : (token.person ?? name?.text);
    if (!member) continue;
    const end = member === token.person ? token.index : (name?.thing.words.at(-1)?.index ?? 0);
    const last = groups.at(-1);
    const between = tokens.slice((last?.end ?? 0) + 1, token.index);
    const isList =
      between.length > 0
        ? between.every(({ word }) => /^(and|or|&)$/.test(word))
        : sideOf(last?.members) === sideOf([member]);
    if (last && isList) {
      last.members.push(member);
      last.end = end;
    } else {
      groups.push({
        members: [member],
        start: token,
        end,
        cue: token.startsClause ? "" : (tokens[token.index - 1]?.word ?? ""),
      });
    }
  }
  return groups;
}

const sideOf = (members: readonly (Person | string)[] = []): Person["side"] | undefined =>
  members.find((member) => typeof member !== "string")?.side;

/** The word that says what is done. In "Mira gives Tor first aid" it is the light one, which parts the two. */
function verbOf({ naming }: Fit, { action, tokens }: Sentence): Token | undefined {
  const followsName = ({ weight, index }: Token): boolean =>
    weight === "light" && tokens[index - 1]?.person !== undefined;
  return (
    tokens.find((token) => token === action || (followsName(token) && tokens[token.index + 1]?.person)) ??
    [...naming.keys()].find(isWord)
  );
}

/** What follows the verb is its object, unless it only says who rolls: "listen for Mira", "climb DC 15, Tor". */
function roleAfterVerb(group: Group, subject: Group | undefined, fit: Fit, verb: Token | undefined): Role {
  const { cue, start, members } = group;
  const side = sideOf(members);
  const isDirect =
    start.index === Math.max(verb?.index ?? 0, ...fit.skillTokens.map(({ index }) => index)) + 1 && !start.startsClause;
  // "Tie up Hesk".
  const isObject = isDirect || TOWARD.has(cue) || /^(up|down|out)$/.test(cue);
  if (VERSUS.has(cue)) return "against";
  if (BESIDE.has(cue)) return "neither";
  if (!side) return isObject && fit.task.opposed ? "against" : "neither";
  if (side !== (subject ? sideOf(subject.members) : "party")) return "against";
  const joinsIn = subject
    ? /^(and|does)$/.test(cue) || start.startsClause || (cue === "with" && !fit.task.opposed)
    : ON_BEHALF.has(cue) || !isObject || (isDirect && !takesAnObject(fit));
  if (joinsIn) return "who";
  return fit.task.opposed ? "against" : "neither";
}

/** "Bluff Wren" and "heal Tor" may be done to them, but "climb Tor" can only say who climbs. */
function takesAnObject({ task, skillTokens }: Fit): boolean {
  return (
    task.general === "aid" ||
    skillTokens.length === 0 ||
    task.skill.tasks.some((each) => each.opposed || vocabularyOf(each).counter)
  );
}

/** The last who stand before the verb. The other side must be in its clause: not "Hesk is asleep, sneak by". */
function subjectAmong(groups: readonly Group[], verb: number, tokens: readonly Token[]): Group | undefined {
  const clause = tokens.findLast(({ startsClause, index }) => startsClause && index <= verb)?.index ?? 0;
  return groups.findLast(({ start, cue, members, end }) => {
    const side = sideOf(members);
    const isAddressed = side === "party" || (side !== undefined && end + 1 === clause);
    return start.index < verb && !VERSUS.has(cue) && (start.index >= clause || isAddressed);
  });
}

/** "Wren is bluffed by Hesk". */
const isPassive = (verb: Token, tokens: readonly Token[]): boolean =>
  /(ed|en|heard)$/.test(verb.word) &&
  tokens.slice(0, verb.index).some(({ word }) => FORMS_OF_BE.has(word) || /^(gets?|be)$/.test(word));

export function castOf(fit: Fit, sentence: Sentence): Cast {
  const { tokens } = sentence;
  const groups = groupsIn(sentence, fit.names);
  const verb = verbOf(fit, sentence);
  const subject = subjectAmong(groups, verb?.index ?? 0, tokens);
  const roleOf = (group: Group): Role => {
    if (verb && isPassive(verb, tokens)) return group.cue === "by" ? "who" : "against";
    if (group === subject) return "who";
    if (group.start.index > (verb?.index ?? 0)) return roleAfterVerb(group, subject, fit, verb);
    if (subject && sideOf(group.members) === sideOf(subject.members) && !VERSUS.has(group.cue)) return "who";
    return sideOf(group.members) || fit.task.opposed ? "against" : "neither";
  };
  const inRole = (role: Role): (Person | string)[] => [
    ...new Set(groups.flatMap((group) => (roleOf(group) === role ? group.members : []))),
  ];
  return { who: inRole("who"), against: inRole("against") };
}
