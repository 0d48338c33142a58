// DCs on lines of their own: a formula under its skill, or a ladder as a list.
import { BAND, type Band, bandOf, climbsAsDcs, isFormula } from "./figures.ts";
import { type Check, type Found, type Line, type Link, type Span, type Step, wholeOf } from "./page.ts";
import { isLore, isSameCheck } from "./sentences.ts";
import { checkAround, leadInAt, type Setting } from "./setting.ts";
import { choiceOf, mentionsIn } from "./vocabulary.ts";
import { CHECK, DC, DICE, HAZARD, NAMES, OTHER_ROLL, pattern } from "./words.ts";

const ALONE = pattern(String.raw`^(?<label>${DC} ?[:=]? ?)?(?<figure>.+?)\.?$`);

/** "10 + listener's Sense Motive bonus", or "DC: 15". */
export function findLoneDc(line: Line, setting: Setting): Link | undefined {
  if (!/^(\d|DC|difficulty)/i.test(line.text) && !/DC:$/.test(setting.previous?.text ?? "")) return undefined;
  const { label = "", figure = "" } = ALONE.exec(setting.read(line.text).text)?.groups ?? {};
  if (!isFormula(figure) && !(label && /^\d\d?$/.test(figure))) return undefined;
  // With no "DC" of its own, the line before must not call it something else.
  const lastWords = setting.previous?.text.split(/\. /).at(-1);
  if (!label && lastWords && !/\b(DC|difficulty|against|check)\b/i.test(lastWords)) return undefined;
  const { skills, task } = checkAround(setting, ({ isCalledFor }) => isCalledFor);
  const end = label.length + figure.length;
  const dc = line.text.slice(label.length, end);
  return skills.length > 0 ? { kind: "phrases", line, start: label.length, end, skills, task, dc } : undefined;
}

const NAMED = `${NAMES}(?:${CHECK})?`;
const STEP = pattern(
  String.raw`^(?<bullet>[•·*-] ?)?(?<words>(?<first>${NAMED},? \(?)?(?<label>${DC} ?)?${BAND}(?<last> ${NAMED})?)\)?(?: ?[:—]| -|(?<=DC.*)(?:[.,]|-(?!\d)|(?= [A-Z])|$)) ?`,
);
const ENDS_IN_DC = pattern(String.raw` \((?<words>${DC} ?${BAND})\)\.?$`);

/** A line that may be a step of a ladder. */
interface Item extends Band {
  readonly span: Span;
  /** Where the line names its own. */
  readonly check: Check | undefined;
  readonly saysDc: boolean;
  readonly isDcLast: boolean;
  readonly results: Span[];
}

function itemOf(line: Line, { read }: Setting): Item | undefined {
  if (!/\d/.test(line.text) || line.level) return undefined;
  const wording = read(line.text);
  const match = STEP.exec(wording.shape) ?? ENDS_IN_DC.exec(wording.shape);
  if (!match?.groups) return undefined;
  const { bullet = "", words = "", first, last, label } = match.groups;
  const isDcLast = match.index > 0;
  const start = isDcLast ? match.index + 2 : bullet.length;
  const rest = isDcLast ? { line, start: 0, end: match.index } : { ...wholeOf(line), start: match[0].length };
  const result = wording.text.slice(rest.start, rest.end);
  const mentions = mentionsIn(wording, start, start + words.length);
  const hasOwnRoll = isDcLast
    ? OTHER_ROLL.test(result) ||
      HAZARD.test(result) ||
      /(@~+|\bchecks?|\bbreak)\W*$/i.test(wording.shape.slice(0, rest.end))
    : result.search(OTHER_ROLL) === 0 || (!/[:—.,-] ?$/.test(match[0]) && /^(?![A-Z])./.test(result));
  const isNamed = first || last;
  if (hasOwnRoll || (isNamed && (!label || mentions.some((each) => !each.isCapitalised || each.isAmbiguous))))
    return undefined;
  return {
    ...bandOf(match.groups),
    span: { line, start, end: start + words.length },
    check: isNamed ? choiceOf(mentions) : undefined,
    saysDc: isDcLast || Boolean(label),
    isDcLast,
    results: result ? [rest] : [],
  };
}

const MOST_LINES_BETWEEN = 3;

const isAlike = (a: Item, b: Item): boolean =>
  a.isDcLast === b.isDcLast &&
  a.saysDc === b.saysDc &&
  (!b.check || (a.check !== undefined && isSameCheck(a.check, b.check)));

/** The items from the first line on, and how many lines they take. A result may run on for a few lines. */
function itemsFrom(lineAt: (index: number) => Line | undefined, first: Item, setting: Setting): [Item[], number] {
  const items = [first];
  let count = 1;
  for (let between: Line[] = []; between.length <= MOST_LINES_BETWEEN; ) {
    const line = lineAt(count + between.length);
    const last = items.at(-1) as Item;
    if (!line || line.level) break;
    const item = itemOf(line, setting);
    if (!item && last.results.length === 0) {
      last.results.push(wholeOf(line));
      count++;
    } else if (!item) {
      if (line.text.endsWith(":") || line.isBold || first.isDcLast) break;
      between.push(line);
    } else {
      if (!isAlike(first, item) || (between.length > 0 && item.low <= last.high)) break;
      last.results.push(...between.map(wholeOf));
      items.push(item);
      count += between.length + 1;
      between = [];
    }
  }
  return [items, count];
}

function checkOfList(items: readonly Item[], setting: Setting): Check | undefined {
  const [{ check, saysDc, isDcLast }] = items as [Item];
  if (check) return items.length > 1 ? check : undefined;
  const around = checkAround(setting, () => true);
  if (saysDc && !isDcLast) return around;
  // With no "DC" to open each line, it takes more to tell a ladder from any other list.
  const isAnnounced = isLore(around) || leadInAt(setting)?.points;
  const isRolledOn = DICE.test(setting.previous?.text ?? "");
  return isAnnounced && (saysDc ? items.length > 1 : climbsAsDcs(items) && !isRolledOn) ? around : undefined;
}

/** A list such as "DC 10: An old house." that begins at `lineAt(0)`, with the number of its lines. */
export function findList(lineAt: (index: number) => Line | undefined, setting: Setting): [Found, number] | undefined {
  const first = itemOf(lineAt(0) as Line, setting);
  if (!first) return undefined;
  const [items, count] = itemsFrom(lineAt, first, setting);
  const { skills = [], task } = checkOfList(items, setting) ?? {};
  const steps = items.map(({ span, low, results }): Step => {
    return { link: { ...span, kind: "phrases", skills, task, dc: String(low) }, results };
  });
  const links = skills.length > 0 ? steps.map(({ link }) => link) : [];
  return [{ links, ladders: links.length > 1 ? [steps] : [] }, items.length > 1 ? count : 1];
}
