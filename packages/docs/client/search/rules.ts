// A match in the rules, as a link with its answer.
import { type Attempt, check, InputError, type Ruleset, type Task, toMetric } from "@skillwright/core";
import { listOf, numeral, percent, signed } from "@skillwright/core/internal";
import { rulesetWithId } from "../../lib/rulesets.ts";
import { SITE } from "../page.ts";
import { settingOf } from "../settings.ts";
import { checkLink, skillLink } from "./link.ts";
import { type Asked, type Match, rank } from "./rank.ts";

export interface Found {
  readonly url: URL;
  readonly title: string;
  readonly detail: string;
}

const inUnits = (text: string): string => (settingOf("units") === "metric" ? toMetric(text) : text);

/** A take leaves nothing to chance, so it has no odds. */
function takeText(attempt: Attempt, take: 10 | 20, bonus: number | undefined): string {
  const taken = attempt.take(take);
  if (taken.blocked) return taken.blocked.reason;
  if (bonus === undefined) return `You can take ${take}.`;
  return `At ${signed(attempt.bonus.total)}, taking ${take} makes ${numeral(taken.total)}. ${taken.outcome?.text ?? ""}`;
}

function chanceText(attempt: Attempt): string | undefined {
  const { success } = attempt.odds();
  return success === undefined ? undefined : `At ${signed(attempt.bonus.total)}: ${percent(success)}.`;
}

/** The answer, as far as the words give one. */
function answerTo({ task, inputs, actor, take, assumed }: Asked): string {
  const attempt = check(task, inputs, { bonus: 0, ...actor });
  if (attempt.blocked) return attempt.blocked.reason;
  const { dc } = attempt;
  const hasSituation = Object.keys(inputs).length > 0;
  const sentences = [
    dc && hasSituation && `DC ${numeral(dc.total)}. ${dc.lines.map(({ label }) => label).join("; ")}.`,
    take ? takeText(attempt, take, actor.bonus) : actor.bonus !== undefined && chanceText(attempt),
  ].filter(Boolean);
  if (sentences.length === 0) return task.summary;
  return [...sentences, ...(assumed.length > 0 ? [`Assumed: ${assumed.join("; ")}.`] : [])].join(" ");
}

function unreadText({ unread }: Asked): string {
  return unread.length > 0 ? `Not understood: ${listOf(unread.map((word) => `“${word}”`))}. ` : "";
}

function detailOf(asked: Asked): string {
  try {
    return unreadText(asked) + inUnits(answerTo(asked));
  } catch (error) {
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

const titleOf = ({ name, skill }: Task): string => (name === skill.name ? name : `${skill.name}: ${name}`);

function foundFor(match: Match, chosen: Ruleset): Found {
  if (match.kind === "rule") {
    const { id, name, text } = match.rule;
    return { url: new URL(`skills/#${id}`, SITE), title: name, detail: text };
  }
  const { ruleset, asked } = match;
  const edition = ruleset === chosen ? "" : ` (${ruleset.name})`;
  if (match.kind === "task") {
    return {
      url: checkLink(match.asked, ruleset.id),
      title: titleOf(match.asked.task) + edition,
      detail: detailOf(match.asked),
    };
  }
  return {
    url: skillLink(match.skill.id, ruleset.id, { ...asked?.inputs, ...asked?.actor, taken: asked?.take }),
    title: match.skill.name + edition,
    detail: `${asked ? unreadText(asked) : ""}The skill's rules.`,
  };
}

export function searchRules(query: string): { found: Found[]; isUnderstood: boolean } {
  const chosen = rulesetWithId(settingOf("ruleset"));
  const { matches, isUnderstood } = rank(chosen, query);
  return { found: matches.map((match) => foundFor(match, chosen)), isUnderstood };
}
