// Chooses a task for a request that names a skill and none of its uses: "spot +2", "spot vs +8", "spot the ogre".
import { castOf } from "./cast.ts";
import { type Fit, isClaimed } from "./fit.ts";
import { POINTS } from "./points.ts";
import { type Sentence, thingWith } from "./sentence.ts";
import type { Token } from "./tokens.ts";
import { vocabularyOf } from "./vocabulary.ts";
import { SOMEONE_ELSE, VERSUS } from "./words.ts";

/** No word says which of the skill's uses is meant. Whoever resists says only that it is a contest. */
export function namesOnlyItsSkill({ task, naming, skillTokens, names }: Fit): boolean {
  const { opponent, subject } = vocabularyOf(task);
  const isSomeone = (token: Token): boolean =>
    names.some(({ isSomeone, thing }) => isSomeone && thing.words.includes(token));
  return [...naming.keys()].every(
    (token) => skillTokens.includes(token) || opponent.has(token.stem) || subject.has(token.stem) || isSomeone(token),
  );
}

/** Whether the request gives anything that only some tasks take. A bonus, a take and a condition suit them all. */
function describesSituation({ task, claims, skillTokens }: Fit): boolean {
  const isOwn = (name: string): boolean => vocabularyOf(task).ownInputs.has(name);
  return claims.some(
    ([{ on, name, tokens }]) => on === "inputs" && isOwn(name) && !tokens.every((token) => skillTokens.includes(token)),
  );
}

const isAfterSkill = ({ skillTokens }: Fit, { index }: Token): boolean => index > (skillTokens[0]?.index ?? 0);

const givesContest = ({ claims }: Fit, { tokens }: Sentence): boolean =>
  tokens.some(({ word }) => VERSUS.has(word)) || claims.some(([{ name }]) => name === "opponentBonus");

/** "The guard", "him" or someone at the table. Any other name may be an object's. */
function namesOpponent(contest: Fit, sentence: Sentence): boolean {
  return (
    castOf(contest, sentence).against.some((each) => typeof each !== "string") ||
    contest.names.some(
      ({ isSomeone, thing }) => isSomeone && thing.words.some((word) => isAfterSkill(contest, word)),
    ) ||
    sentence.tokens.some((token) => SOMEONE_ELSE.has(token.word) && !token.person && isAfterSkill(contest, token))
  );
}

function hasObject(fit: Fit, sentence: Sentence): boolean {
  const { who } = castOf(fit, sentence);
  const isObject = (token: Token): boolean =>
    token.person ? !who.includes(token.person) : thingWith(sentence, token) !== undefined && !isClaimed(fit, token);
  return sentence.tokens.some(
    (token) => isAfterSkill(fit, token) && !fit.skillTokens.includes(token) && isObject(token),
  );
}

/** `equals` are the best of `fits`, the very best first. A skill lists its usual task first, and that breaks a tie. */
export function chooseWithinSkill(equals: readonly [Fit, ...Fit[]], fits: readonly Fit[], sentence: Sentence): Fit[] {
  const [best] = equals;
  const ofSkill = best.task.skill.tasks.flatMap((task) => fits.find((fit) => fit.task === task) ?? []);
  const tied = ofSkill.filter((fit) => equals.includes(fit));
  const [usual = best] = ofSkill;
  const [first = best] = tied;
  const plain = ofSkill.find(({ task }) => task.general === "check");
  const contest = [...tied, ...ofSkill].find(
    ({ task: { opposed }, score }) => opposed && !opposed.onlyIf && score >= best.score - POINTS.word,
  );

  if (contest && givesContest(best, sentence)) return [contest];
  // "Diplomacy on the guard" may be a bargain with him, or an attempt to win him over.
  if (contest && namesOpponent(contest, sentence)) return usual.task.opposed ? [contest] : [contest, usual];
  if (plain && !sentence.asksHow && !hasObject(best, sentence) && !describesSituation(best)) return [plain];
  // "Handle Animal: guarding" may be a trick or a purpose.
  const inputsOf = ({ claims }: Fit): string =>
    claims
      .map(([{ name }]) => name)
      .sort()
      .join();
  const rivals = tied.filter(
    (fit) => fit.claims.some(([{ quotesRow }]) => quotesRow) && inputsOf(fit) !== inputsOf(first),
  );
  if (rivals.length > 0) return [first, ...rivals];
  const takesItsObject = first.task.opposed || (vocabularyOf(first.task).counter && first.names.length > 0);
  const isAnyOfThem = tied.length > 1 && !takesItsObject && plain?.claims.length === first.claims.length;
  return [plain && isAnyOfThem ? plain : first];
}
