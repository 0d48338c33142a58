// Reads a request with the names of the people at the table taken out, and asks where a name may mean two things.
import { InputError } from "../engine/input-error.ts";
import { requireType } from "../engine/require.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { matchNamedSkills } from "./match-skills.ts";
import { type Mention, withPronouns } from "./mentions.ts";
import type { Person } from "./person.ts";
import type { CheckReading } from "./reading.ts";
import { inSequence, isWord, type Token, tokenAfter } from "./tokens.ts";

type Read = (tokens: readonly Token[]) => CheckReading[];
type Meant = ReadonlyMap<Mention, readonly Person[]>;

export function requirePeople(people: readonly Person[]): void {
  if (!Array.isArray(people))
    throw new InputError("people", people, "a list of people, each with an id, a name and a side");
  for (const person of people) {
    requireType("name", person?.name, "");
    if (person.side !== "party" && person.side !== "opponents")
      throw new InputError("side", person.side, "party or opponents");
  }
}

/** Whether a word that may be a name reads better as one: "Rope climbs" does, and "climb a rope" does not. */
function isName(
  mention: Mention,
  asName: CheckReading | undefined,
  asWord: CheckReading | undefined,
  describesNext: boolean,
): boolean {
  if (!asName || !asWord) return asName !== undefined;
  if (asName.unread.length !== asWord.unread.length) return asName.unread.length < asWord.unread.length;
  const isIn = (cast: CheckReading["who"]): boolean =>
    cast.some((each) => mention.meanings.flat().includes(each as Person));
  if (isIn(asName.who) && mention.tokens[0]?.startsClause) return true;
  const meansNothing = mention.tokens.some(({ typed }) => asWord.passedOver.includes(typed));
  return meansNothing || (isIn(asName.against) && asName.task.opposed !== undefined && !describesNext);
}

/** A terse "spot Mira" may be her check, or a check to see her. The first is read as "Mira, spot". */
function readEitherWay(ruleset: Ruleset, tokens: readonly Token[], read: Read): CheckReading[] {
  const readings = read(tokens);
  const [skill] = matchNamedSkills(ruleset, tokens);
  const next = tokens[(skill?.tokens.at(-1)?.index ?? -2) + 1];
  if (
    next?.person?.side !== "party" ||
    next.word !== "me" ||
    readings[0]?.who.length !== 0 ||
    readings[0].task.general === "aid"
  )
    return readings;
  const isInParty = ({ person }: Token): boolean => person?.side === "party";
  return [
    ...read(inSequence([...tokens.filter(isInParty), ...tokens.filter((token) => !isInParty(token))])),
    ...readings,
  ];
}

export function readWithPeople(
  ruleset: Ruleset,
  tokens: readonly Token[],
  mentions: readonly Mention[],
  read: Read,
): CheckReading[] {
  const readAs = (meant: Meant): CheckReading[] => read(withPronouns(tokens, meant));
  const withMeaning = (meant: Meant, mention: Mention, people = mention.meanings[0] ?? []): Meant =>
    new Map([...meant, [mention, people]]);

  let meant: Meant = new Map(
    mentions.flatMap((mention) => (mention.isDoubtful ? [] : [[mention, mention.meanings[0] ?? []]])),
  );
  for (const mention of mentions.filter(({ isDoubtful }) => isDoubtful)) {
    const withName = withMeaning(meant, mention);
    if (
      isName(mention, readAs(withName)[0], readAs(meant)[0], isWord(tokenAfter(tokens, mention.tokens.at(-1) as Token)))
    )
      meant = withName;
  }
  const rivals = [...meant.keys()].flatMap((mention) =>
    mention.meanings.slice(1).map((people) => withMeaning(meant, mention, people)),
  );
  return [meant, ...rivals].flatMap((each) => readEitherWay(ruleset, withPronouns(tokens, each), read));
}
