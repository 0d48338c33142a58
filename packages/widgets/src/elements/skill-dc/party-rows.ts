import type { Result } from "@skillwright/core";
import { signed } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { percent } from "../../base/format.ts";
import type { CheckView } from "../../check/view.ts";
import { memberNote } from "../../chips/check-chips.ts";
import { assumptionsNote, dieFace } from "../../parts/answer.ts";
import { assumptionsOf, throwOf } from "../../parts/check-answer.ts";
import { headline } from "../../parts/headline.ts";
import { type MemberCheck, memberCheck } from "../../party/member-check.ts";

export interface MemberRoll {
  readonly result: Result;
  readonly count: number;
}

export function canRoll({ attempt }: MemberCheck, conceal: boolean): boolean {
  return attempt !== undefined && !attempt.blocked && (conceal || !attempt.automatic);
}

/** Those who can roll come first. */
export function memberChecks(view: CheckView): MemberCheck[] {
  const checks = view.attempt ? view.party.members.map((member) => memberCheck(view, member)) : [];
  return checks.sort((a, b) => Number(canRoll(b, view.conceal)) - Number(canRoll(a, view.conceal)));
}

function noteFor(view: CheckView, check: MemberCheck, result: Result | undefined): string {
  const { attempt, error = "" } = check;
  if (!attempt) return error;
  if (!result && canRoll(check, view.conceal)) return signed(attempt.bonus.total);
  const { title, detail } = headline(attempt, { result, conceal: view.conceal });
  return result ? `${title} ${detail}` : title;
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
  return html`
    <tr part="row">
      <th scope="row">
        <b>${label}</b>
        <small role="status">${view.inUnits(noteFor(view, check, rolled?.result))}</small>
        ${memberNote(view, check.member)}
        ${assumptionsNote(view, attempt && assumptionsOf(view, attempt))}
      </th>
      <td>${thrown ? dieFace(thrown) : ""}</td>
      <td>${chance === undefined ? "" : percent(chance)}</td>
      <td>${canRoll(check, view.conceal) ? html`<button part="button" aria-label="Roll for ${label}" @click=${roll}>Roll</button>` : ""}</td>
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
