// Finds the words of a request that name a task or its skill, and what each is worth.
import { splitSpecialty } from "../engine/names.ts";
import { canonicalSkill } from "../engine/rules.ts";
import { verbOf } from "../engine/ruleset.ts";
import type { Task } from "../engine/task.ts";
import type { NamedSkill } from "./match-skills.ts";
import { POINTS } from "./points.ts";
import { cueOf, isDirection, isSought, type Sentence, thingWith } from "./sentence.ts";
import { isBare, isWord, keyOf, type Token } from "./tokens.ts";
import { NOUN_ENDING, vocabularyOf } from "./vocabulary.ts";
import { ARTICLES, VAGUE_VERBS, VERSUS } from "./words.ts";

/** The words that name a task or its skill, each with what it scores. */
export type Naming = ReadonlyMap<Token, number>;

export function skillPoints({ id, skill }: Task, named: NamedSkill): number {
  if (named.isOpposing) return 0;
  if (named.id === skill.id || id.startsWith(`${named.id}.`)) return POINTS.ownSkill;
  return splitSpecialty(canonicalSkill(skill.rules, named.id))[0] === skill.id ? POINTS.mergedSkill : 0;
}

/** Every skill has a plain check, for a request that gives a DC, and an aid, for one whose actor helps. */
export function isCalledFor({ general, keywords = "" }: Task, sentence: Sentence): boolean {
  const { tokens } = sentence;
  if (general === "aid") {
    const isHelped = (token: Token): boolean =>
      Boolean(token.negation) || cueOf(sentence, token)?.word === "with" || tokens[token.index - 1]?.word === "first";
    return tokens.some((token) => `aid ${keywords}`.split(" ").includes(token.stem) && !isHelped(token));
  }
  return (
    general === "check" &&
    tokens.some(({ word }, index) => (word === "dc" || VERSUS.has(word)) && isBare(tokens[index + 1]))
  );
}

function wordPoints(task: Task, token: Token, sentence: Sentence, isCalled: boolean): number {
  const { topic, nouns, opponent } = vocabularyOf(task);
  if (token.weight === "empty" || token.word === "dc") return 0;
  if (topic.has(keyOf(token)) || topic.has(token.stem)) {
    const isLight = token.weight === "light" || (nouns.has(token.stem) && !NOUN_ENDING.test(token.word));
    return isLight ? POINTS.lightWord : POINTS.word;
  }
  // "The guard" is a name, which only a task that is firmly named can take.
  if (opponent.has(token.stem) && !thingWith(sentence, token)) return POINTS.nudge;
  // "Pick a lock, DC 25" is a plain check, which has no words of its own for what is done.
  const isBorrowed = isCalled && task.skill.tasks.some((each) => vocabularyOf(each).topic.has(token.stem));
  // "Help a dying friend" says who is helped, and not with what.
  const thing = thingWith(sentence, token);
  const isHelped =
    task.general === "aid" &&
    topic.has(thing?.cue?.stem ?? "") &&
    !ARTICLES.has(sentence.tokens[token.index + 1]?.word ?? "");
  return isBorrowed && token.weight === "full" && !isHelped ? POINTS.siblingsWord : 0;
}

/** What a skill's name scores for a task, of that skill or of another. */
function namedSkillPoints(task: Task, named: NamedSkill, isOnlySkill: boolean): number {
  const points = skillPoints(task, named);
  const isItsWord = named.tokens.every((token) => token.weight === "empty" || vocabularyOf(task).topic.has(token.stem));
  if (points) return isItsWord ? POINTS.ownSkill : points;
  if (isItsWord) return POINTS.otherSkill;
  if (canonicalSkill(task.skill.rules, named.id) !== task.opposed?.skill) return 0;
  return isOnlySkill ? POINTS.lightWord : POINTS.otherSkill;
}

/** What the request's verb scores for a task, where that is more than any word's points. */
function actionPoints(task: Task, action: Token, naming: Naming, sentence: Sentence): number | undefined {
  const { tokens, isSeeking } = sentence;
  const { topic, nouns, verb, particle, rowWords, seeks } = vocabularyOf(task);
  const points = naming.get(action) ?? 0;
  const objects = tokens.filter((token) => token !== action && isWord(token));
  const saying = sayingsIn(task, sentence);
  const namesObject = saying.length > 0 || objects.some((token) => naming.has(token) && topic.has(token.stem));
  // A light verb is the action only of a task that is named for it, as "use a scroll" is.
  if (!isWord(action) && verb === action.stem && namesObject) return POINTS.word + POINTS.action;

  const isOwnSkill = points >= POINTS.mergedSkill;
  const isOtherSkill = points === POINTS.otherSkill && verb !== action.stem;
  // "Break" needs something to break, and "see" is not yet "see through".
  const lacksObject = VAGUE_VERBS.has(action.stem) && !namesObject && !objects.some(({ stem }) => rowWords.has(stem));
  const lacksParticle = verb === action.stem && particle !== undefined && !tokens.some(({ stem }) => stem === particle);
  const isHalfSaid = nouns.has(action.stem) || lacksObject || (lacksParticle && isSeeking);
  if (isOwnSkill || (points >= POINTS.siblingsWord && !isOtherSkill && !isHalfSaid)) return points + POINTS.action;
  return isSeeking && seeks && namesObject ? Math.max(points, POINTS.likeAction) : undefined;
}

/** The action counts for more than the things that it is done to, and so do its direction and what it seeks. */
function stress(naming: Map<Token, number>, task: Task, sentence: Sentence): void {
  const { action } = sentence;
  const hasAction = action !== undefined && naming.has(action);
  for (const [token, points] of naming) {
    if (isSought(sentence, token) || (hasAction && isDirection(sentence, token)))
      naming.set(token, points + POINTS.stressed);
  }
  const points = action && actionPoints(task, action, naming, sentence);
  if (action && points) naming.set(action, points);
}

/** The words of each of the task's sayings that the request holds whole, and in order. */
export function sayingsIn(task: Task, { tokens }: Sentence): Token[] {
  return vocabularyOf(task).sayings.flatMap((stems) => {
    const said: Token[] = [];
    for (const token of tokens) if (token.stem === stems[said.length]) said.push(token);
    return said.length === stems.length ? said : [];
  });
}

export function namingOf(task: Task, sentence: Sentence, skills: readonly NamedSkill[]): Naming {
  const isCalled = isCalledFor(task, sentence);
  const naming = new Map<Token, number>();
  for (const token of sentence.tokens) {
    const points = wordPoints(task, token, sentence, isCalled);
    if (points) naming.set(token, points);
  }
  const startsWithTask = sentence.action !== undefined && naming.get(sentence.action) === POINTS.word;
  for (const named of skills) {
    const [first, ...rest] = named.tokens;
    // In "pickpocket him, his Spot is +1" a verb names the task, as a second skill would.
    const followsVerb = named.isSomeoneElses && startsWithTask;
    const points = namedSkillPoints(task, named, skills.length === 1 && !followsVerb);
    if (!first || !points) continue;
    const leads = named === skills[0] && skillPoints(task, named) > 0;
    naming.set(first, leads ? points + POINTS.nudge : points);
    for (const token of rest) naming.set(token, Math.min(points, POINTS.word));
  }
  for (const token of sayingsIn(task, sentence)) naming.set(token, Math.max(naming.get(token) ?? 0, POINTS.word));
  stress(naming, task, sentence);
  return naming;
}

/** A name counts for more, the more of it is said. Saying only the skill's name is no reason to prefer a short one. */
export function namePoints(task: Task, naming: Naming, skills: readonly NamedSkill[]): number {
  const { nameWords, verbWords } = vocabularyOf(task);
  const said = new Set([...naming.keys()].map(keyOf));
  const skillWords = new Set(skills.flatMap((named) => named.tokens.map(keyOf)));
  const heard = [...nameWords].filter((word) => said.has(word));
  const saysVerb = verbWords.every((word) => said.has(word));
  const isNamesake = saysVerb && task.id === `${verbOf(task)}.${verbOf(task)}`;
  if (isNamesake || (heard.length > 0 && heard.length === nameWords.size)) return POINTS.wholeName;
  if (saysVerb && verbWords.length > 0) return POINTS.shortName;
  return heard.some((word) => !skillWords.has(word)) ? (heard.length / nameWords.size) * POINTS.nudge : 0;
}

const OPPOSITES: Readonly<Record<string, string>> = { up: "down", down: "up" };

/** "Jump up" is no jump down, and "jump down" no other jump, whatever else they share. */
export function isContradicted(task: Task, { tokens }: Sentence): boolean {
  const goes = (each: Task, way: string | undefined): boolean => vocabularyOf(each).particle === way;
  const { topic, rowWords } = vocabularyOf(task);
  const ways = tokens.map(({ stem }) => stem).filter((stem) => Object.hasOwn(OPPOSITES, stem));
  const [way] = ways;
  if (!way || task.general || ways.some((each) => topic.has(each) || rowWords.has(each))) return false;
  return (
    goes(task, OPPOSITES[way]) ||
    task.skill.tasks.some((each) => goes(each, way) && vocabularyOf(each).verb === vocabularyOf(task).verb)
  );
}
