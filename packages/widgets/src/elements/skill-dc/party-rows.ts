import type { Result } from "@skillwright/core";
import { percent, signed } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { CheckView } from "../../check/view.ts";
import { memberNote } from "../../chips/check-chips.ts";
import { assumptionsNote, dieFace } from "../../parts/answer.ts";
import { assumptionsOf, throwOf } from "../../parts/check-answer.ts";
import { headline } from "../../parts/headline.ts";
import type { Member } from "../../party/format.ts";
import { type MemberCheck, memberCheck } from "../../party/member-check.ts";
import type { Way } from "./skill-options.ts";

export interface MemberRoll {
  readonly result: Result;
  readonly count: number;
}

export function canRoll({ attempt }: MemberCheck, conceal: boolean): boolean {
  return attempt !== undefined && !attempt.blocked && (conceal || !attempt.automatic);
}

/** The bonus decides between two skills that are both certain, or both hopeless. */
function byProspects({ attempt: one }: MemberCheck, { attempt: other }: MemberCheck): number {
  if (!one || one.blocked) return !other || other.blocked ? 0 : 1;
  if (!other || other.blocked) return -1;
  return (other.odds().success ?? 0) - (one.odds().success ?? 0) || other.bonus.total - one.bonus.total;
}

function bestCheck(ways: readonly Way[], member: Member): MemberCheck {
  const checks = ways.map((way) => ({ ...memberCheck(way, member), ...(ways.length > 1 && { skillName: way.name }) }));
  return checks.sort(byProspects)[0] as MemberCheck;
}

/** Those who can roll come first. */
export function memberChecks(view: CheckView, ways: readonly Way[]): MemberCheck[] {
  const checks = view.attempt ? view.party.members.map((member) => bestCheck(ways, member)) : [];
  return checks.sort((a, b) => Number(canRoll(b, view.conceal)) - Number(canRoll(a, view.conceal)));
}

function noteFor(view: CheckView, check: MemberCheck, result: Result | undefined): string {
  const { attempt, skillName, error = "" } = check;
  if (!attempt) return error;
  if (!result && canRoll(check, view.conceal)) return `${skillName ?? ""} ${signed(attempt.bonus.total)}`.trim();
  const { title, detail } = headline(attempt, { result, conceal: view.conceal });
  if (!result) return title;
  return skillName ? `${skillName}: ${title} ${detail}` : `${title} ${detail}`;
}

function memberRow(
  view: CheckView,
  check: MemberCheck,
  rolled: MemberRoll | undefined,
  roll: () => void,
): TemplateResult {
  const { label, attempt } = check;
  const chance = view.conceal || attempt?.blocked ? undefined : attempt?.odds().success;
  const thrown = rolled && throwOf({ ...view, attempt, result: rolled.result, rollCount: rolled.count });
  const figures = html`
    <td>${thrown ? dieFace(thrown) : ""}</td>
    <td class="chance">${chance === undefined ? "" : percent(chance)}</td>
    <td>${canRoll(check, view.conceal) ? html`<button part="button" aria-label="Roll for ${label}" @click=${roll}>Roll</button>` : ""}</td>`;
  const canTry = attempt !== undefined && !attempt.blocked;
  return html`
    <tr part="row">
      <th scope="row" colspan=${canTry ? 1 : 4}>
        <b>${label}</b>
        <small role="status">${view.inUnits(noteFor(view, check, rolled?.result))}</small>
        ${memberNote(view, check.member)}
        ${assumptionsNote(view, attempt && assumptionsOf(view, attempt))}
      </th>
      ${canTry ? figures : ""}
    </tr>`;
}

export const partyRows = (
  view: CheckView,
  checks: readonly MemberCheck[],
  rolls: ReadonlyMap<string, MemberRoll>,
  roll: (check: MemberCheck) => void,
): TemplateResult =>
  html`<table class="party" part="answer" aria-label="The party"><tbody>${repeat(
    checks,
    ({ member }) => member.id,
    (check) => memberRow(view, check, rolls.get(check.key), () => roll(check)),
  )}</tbody></table>`;
