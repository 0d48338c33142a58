// Keeps the page's links in step with its text and its settings. Any change is met by reading the whole page again.
import { findLinks, type Ladder, type Link } from "@skillwright/core/internal/prose";
import { followRolls, setLadders } from "./ladders.ts";
import { houseRuleFiles, rulesAt, vocabularyFor } from "./page-rules.ts";
import { FOUND_LINKS, type Plan, placeLink, planLink, unwrap } from "./place-link.ts";
import { type Runs, readPassages, TABLE_SKILL } from "./read-page.ts";
import { isLeftAlone, linkedParts, SCOPE_ATTRIBUTES } from "./scope.ts";
import { inSlices, pause, type Work } from "./slices.ts";
import type { TextRun } from "./text-run.ts";

const WATCHED_ATTRIBUTES = [...SCOPE_ATTRIBUTES, TABLE_SKILL, "data-skill-ruleset", "data-skill-house-rules"];

/** After a reading that changed nothing, the next waits this many times as long, so a ticking clock costs a page little. */
const REST_FACTOR = 4;
const LONGEST_REST_MS = 1000;

function* planPage(body: Element, runs: Runs): Work<{ plans: Plan[]; ladders: Ladder[] }> {
  const all = { plans: [] as Plan[], ladders: [] as Ladder[] };
  const parts = linkedParts(body);
  if (parts.length === 0) return all;
  for (const { links, ladders = [] } of findLinks(yield* readPassages(body, runs), vocabularyFor(parts))) {
    all.ladders.push(...ladders);
    yield;
    for (const link of links) {
      const plan = planLink(link, runs.get(link.line) as TextRun);
      if (plan) all.plans.push(plan);
      yield;
    }
  }
  return all;
}

/** Tells whether any link came or went. */
function* linkPage(): Work<boolean> {
  const runs: Runs = new Map();
  const { plans, ladders } = yield* planPage(document.body, runs);
  const kept = new Set(plans.map(({ existing }) => existing));
  // Where house rules are still on their way, nothing is known against a link.
  const outdated = [...document.querySelectorAll(FOUND_LINKS)].filter((link) => !kept.has(link) && rulesAt(link));
  for (const link of outdated) yield unwrap(link);
  const elements = new Map<Link, Element | undefined>();
  for (const plan of plans) {
    elements.set(plan.link, plan.existing ?? placeLink(plan));
    yield;
  }
  const linked = ladders.map((steps) =>
    steps.flatMap(({ link, results }) => {
      const element = elements.get(link);
      return element ? { link: element, results } : [];
    }),
  );
  yield* setLadders(
    linked.filter((steps) => steps.length > 1),
    runs,
  );
  return outdated.length > 0 || [...elements.values()].some((element) => element && !kept.has(element));
}

function isNews({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  if (type === "attributes") return true;
  const element = target instanceof Element ? target : target.parentElement;
  if (element && isLeftAlone(element) && !element.querySelector("[data-skill-links]")) return false;
  const matters = (node: Node): boolean => node instanceof HTMLScriptElement || /\S/.test(node.textContent ?? "");
  return type === "characterData" || [...addedNodes, ...removedNodes].some(matters);
}

let observer: MutationObserver | undefined;
let isOutdated = false;
let isLinking = false;

function noteChanges(records: readonly MutationRecord[]): void {
  if (records.some(isNews)) relink();
}

/** One step of the work. The changes that it makes are no news. */
function quietly<Result>(work: Work<Result>): IteratorResult<void, Result> {
  noteChanges(observer?.takeRecords() ?? []);
  const next = work.next();
  observer?.takeRecords();
  return next;
}

async function relink(): Promise<void> {
  isOutdated = true;
  if (isLinking) return;
  isLinking = true;
  try {
    while (isOutdated && document.body) {
      isOutdated = false;
      const [work, start] = [linkPage(), performance.now()];
      const hasChanged = await inSlices(() => quietly(work));
      if (!hasChanged) await pause(Math.min(LONGEST_REST_MS, REST_FACTOR * (performance.now() - start)));
    }
  } finally {
    isLinking = false;
  }
}

/** Links what the page asks for, now and as it changes. */
export function keepLinked(): void {
  if (observer) return;
  observer = new MutationObserver(noteChanges);
  const start = (): void => {
    observer?.observe(document, {
      childList: true,
      characterData: true,
      subtree: true,
      attributeFilter: WATCHED_ATTRIBUTES,
    });
    houseRuleFiles.addEventListener("load", relink);
    followRolls();
    relink();
  };
  // The parser may have stopped in the middle of a number.
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", start);
  else start();
}
