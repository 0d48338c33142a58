// A ladder on the page: one roll marks each step that it reached, and uncovers what those reveal.
import type { Span } from "@skillwright/core/internal/prose";
import type { LadderRoll } from "../../base/ladder-roll.ts";
import { cover, coverPictures } from "./covers.ts";
import { unwrap } from "./place-link.ts";
import type { Runs } from "./read-page.ts";
import { revealHolder } from "./scope.ts";
import type { Work } from "./slices.ts";
import type { TextRun } from "./text-run.ts";

const EARNED = "data-skill-earned";

/** A tint over whatever ground the page gives. `:where` lets any rule of the page's own win. */
const MARK_STYLES = `:where([${EARNED}]:not(tr), tr[${EARNED}] > *) { background-image: linear-gradient(#3a53, #3a53); }`;

/** A link has the rules by the time that it is rolled, so it is the judge of its own rolls. */
type RolledLink = Element & { stepsReached(dcs: readonly number[]): LadderRoll[] };

export interface LinkedStep {
  readonly link: Element;
  readonly results: readonly Span[];
}

interface Step {
  readonly link: Element;
  /** Its row or its item, or in a sentence the link itself. */
  readonly item: Element;
  readonly covers: readonly Element[];
  /** The control that uncovers it with all the others. */
  readonly control: Element | undefined;
}

/** What has been rolled for one step. It belongs to the link, so it outlasts each new reading of the page. */
interface Progress {
  /** Each character's latest roll. */
  readonly latest: Map<string, { readonly turn: number; readonly name: string; readonly isReached: boolean }>;
  /** What was once uncovered stays so, as no later roll makes the players forget it. */
  isKnown: boolean;
  readonly mark: Element;
}

let ladders: (readonly Step[])[] = [];
const progress = new WeakMap<Element, Progress>();
const controls = new WeakMap<Element, Element>();

function progressOf({ link }: Step): Progress {
  const own = progress.get(link) ?? { latest: new Map(), isKnown: false, mark: document.createElement("skill-mark") };
  progress.set(link, own);
  return own;
}

function draw(step: Step): void {
  const { link, item, covers, control } = step;
  const { latest, isKnown, mark } = progressOf(step);
  const earners = [...latest.values()].filter(({ isReached }) => isReached);
  item.toggleAttribute(EARNED, earners.length > 0);
  for (const each of covers) each.toggleAttribute("open", isKnown || Boolean(control?.hasAttribute("open")));
  mark.setAttribute("by", earners.flatMap(({ name }) => name || []).join(", "));
  if (earners.length === 0) mark.remove();
  else if (item.matches("li, p, tr")) (item.matches("tr") ? item.lastElementChild : item)?.append(mark);
  else link.after(mark);
}

function toggleAll(control: Element): void {
  const isOpen = control.toggleAttribute("open");
  for (const step of ladders.flat().filter((each) => each.control === control)) {
    if (!isOpen) progressOf(step).isKnown = false;
    draw(step);
  }
}

/** Each element that asks for covers has one control, after the first of its ladders. */
function controlFor(holder: Element, lastPart: Element): Element {
  const existing = controls.get(holder);
  if (existing?.isConnected) return existing;
  const control = document.createElement("skill-uncover");
  control.addEventListener("click", () => toggleAll(control));
  controls.set(holder, control);
  const item = lastPart.closest("tr, li, dd, p");
  (item?.matches("p") ? item : (item?.closest("table, ul, ol, dl") ?? lastPart)).after(control);
  return control;
}

/** The largest element around a link that holds no other step, up to its row or its item. */
function itemOf(link: Element, neighbours: readonly Element[]): Element {
  let item = link;
  const holdsOnlyIt = (parent: Element): boolean => !neighbours.some((other) => parent.contains(other));
  while (!item.matches("tr, li") && item.parentElement && holdsOnlyIt(item.parentElement)) item = item.parentElement;
  return item;
}

function* stepsOf(linked: readonly LinkedStep[], runs: Runs): Work<Step[]> {
  const holder = linked[0] && revealHolder(linked[0].link);
  const steps: Omit<Step, "control">[] = [];
  for (const [index, { link, results }] of linked.entries()) {
    const neighbours = [linked[index - 1], linked[index + 1]].flatMap((step) => step?.link ?? []);
    const item = itemOf(link, neighbours);
    const coverWords = (result: Span): Element[] => cover(result, runs.get(result.line) as TextRun, link, neighbours);
    steps.push({ link, item, covers: holder ? [...results.flatMap(coverWords), ...coverPictures(item, link)] : [] });
    yield;
  }
  const lastPart = steps.flatMap(({ covers }) => covers).at(-1);
  const control = holder && lastPart && controlFor(holder, lastPart);
  return steps.map((step) => ({ ...step, control }));
}

/** Makes these the page's ladders, and takes away what is left of any other. */
export function* setLadders(all: readonly (readonly LinkedStep[])[], runs: Runs): Work {
  const next: Step[][] = [];
  for (const linked of all) next.push(yield* stepsOf(linked, runs));
  ladders = next;
  const inUse = new Set<unknown>();
  for (const step of next.flat()) {
    draw(step);
    for (const part of [step.item, step.control, progressOf(step).mark, ...step.covers]) inUse.add(part);
    yield;
  }
  for (const part of document.querySelectorAll(`skill-cover, skill-uncover, skill-mark, [${EARNED}]`)) {
    if (inUse.has(part)) continue;
    if (part.hasAttribute(EARNED)) part.removeAttribute(EARNED);
    else unwrap(part);
  }
}

let hasMarkStyles = false;

function addMarkStyles(): void {
  if (hasMarkStyles) return;
  hasMarkStyles = true;
  // Unlike a style element, this is allowed under any content security policy.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(MARK_STYLES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/** The order of the rolls, so that a change to an earlier one, in another step's popover, does not bring it back. */
const turns = new Map<string | undefined, number>();
let lastTurn = 0;

function turnOf(rollId: string | undefined): number {
  const turn = turns.get(rollId) ?? ++lastTurn;
  if (rollId) turns.set(rollId, turn);
  return turn;
}

/** Each character's latest roll counts, so a party's rolls add up and a second roll replaces the first. */
function markRolls({ target }: Event): void {
  const steps = ladders.find((each) => each.some(({ link }) => link === target));
  if (!steps) return;
  const dcs = steps.map(({ link }) => Number(link.getAttribute("dc")));
  for (const { who, name, rollId, reached } of (target as RolledLink).stepsReached(dcs)) {
    const turn = turnOf(rollId);
    for (const [index, own] of steps.map(progressOf).entries()) {
      if (turn < (own.latest.get(who)?.turn ?? 0)) continue;
      const isReached = reached[index] === true;
      own.latest.set(who, { turn, name, isReached });
      own.isKnown ||= isReached;
    }
  }
  addMarkStyles();
  for (const step of steps) draw(step);
}

/** A typed die is a change, and so is a modifier that is given after the roll. */
export function followRolls(): void {
  for (const type of ["skill-roll", "skill-change"])
    document.documentElement.addEventListener(type, markRolls, { capture: true });
}
