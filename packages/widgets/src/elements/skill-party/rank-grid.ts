// Ranks as a grid: which skills are class skills, the most ranks that each may have, and the points left.
import { type Actor, type RankRules, type Ruleset, rankRules, type Skill } from "@skillwright/core";
import { canonicalSkill, count, numeral, skillName, skillPoints, toId } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { type Form, followToggle } from "../../form/form.ts";

interface RankRow extends RankRules {
  readonly id: string;
  readonly name: string;
  readonly ranks: number;
  /** The actor's ranks in every other skill. */
  readonly others: Readonly<Record<string, number>>;
}

export interface RankGrid {
  readonly rows: readonly RankRow[];
  readonly points: ReturnType<typeof skillPoints>;
}

const OTHER_SKILLS = "other skills";

/** A skill with specialties has a row for each that the rules list or the character holds. */
function idsOf(skill: Skill, known: readonly string[]): string[] {
  const specialties = new Set(known.filter((id) => id.startsWith(`${skill.id}:`)));
  return specialties.size === 0 || known.includes(skill.id) ? [skill.id, ...specialties] : [...specialties];
}

/** It may throw an InputError, as for armor that the ruleset lacks. */
export function rankGridOf(ruleset: Ruleset, actor: Actor): RankGrid {
  const { rules } = ruleset;
  const held = Object.entries(actor.ranks ?? {});
  const idOf = (key: string): string => canonicalSkill(rules, toId(key));
  const known = [...rules.specialties, ...held.map(([key]) => idOf(key))];
  const rows = ruleset.skills
    .flatMap((skill) => idsOf(skill, known))
    .map((id) => ({
      ...rankRules(ruleset, id, actor),
      id,
      name: skillName(rules, id),
      ranks: Math.max(0, ...held.filter(([key]) => idOf(key) === id).map(([, ranks]) => ranks)),
      others: Object.fromEntries(held.filter(([key]) => idOf(key) !== id)),
    }));
  return { rows, points: skillPoints(ruleset, actor) };
}

function rankRow(form: Form, { id, name, ranks, others, cost, maximum = Infinity }: RankRow): TemplateResult {
  // One tap spends one point.
  const step = 1 / (cost ?? 1);
  const set = (next: number): void => form.enter({ ranks: next > 0 ? { ...others, [id]: next } : others });
  const limit = cost === undefined ? "Closed to these classes" : `At most ${numeral(maximum)}`;
  return html`
    <li>
      <div>${name}<small class=${ranks > maximum ? "error" : ""}>${maximum === Infinity ? "" : limit}</small></div>
      <div class="box">
        <button part="button" aria-label="Less: ${name}" aria-disabled=${ranks === 0} @click=${() => ranks > 0 && set(ranks - step)}>−</button>
        <output aria-label="Ranks in ${name}">${numeral(ranks)}</output>
        <button part="button" aria-label="More: ${name}" aria-disabled=${ranks >= maximum}
          @click=${() => ranks < maximum && set(Math.min(maximum, ranks + step))}>+</button>
      </div>
    </li>`;
}

const rankList = (form: Form, rows: readonly RankRow[]): TemplateResult =>
  html`<ul class="list ranks">${repeat(
    rows,
    ({ id }) => id,
    (row) => rankRow(form, row),
  )}</ul>`;

function pointsLeft({ points }: RankGrid): unknown {
  if (!points)
    return html`<small>To count skill points, give an Intelligence score, and a race and classes that these rules know.</small>`;
  const { left, available } = points;
  return left < 0
    ? html`<b class="error">${count(-left, "point")} more than the ${available} allowed</b>`
    : html`<b>${left} of ${count(available, "point")} left</b>`;
}

export function rankGrid(form: Form, grid: RankGrid): TemplateResult {
  const classSkills = grid.rows.filter(({ classSkill }) => classSkill);
  const others = grid.rows.filter(({ classSkill }) => !classSkill);
  const held = others.filter(({ ranks }) => ranks > 0).length;
  const otherSkills = html`
    <details ?open=${form.isOpen(OTHER_SKILLS)} @toggle=${followToggle(form, OTHER_SKILLS)}>
      <summary>Cross-class skills${held > 0 ? ` (${held} with ranks)` : ""}</summary>
      ${rankList(form, others)}
    </details>`;
  return html`
    <div class="rank-grid">
      <p class="points" role="status">${pointsLeft(grid)}</p>
      <p><b>Class skills</b></p>
      ${rankList(form, classSkills)}
      ${others.length > 0 ? otherSkills : ""}
    </div>`;
}
