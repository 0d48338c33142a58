// What a paste was read as, for the reader to hold against its text before saving.
import type { Actor, Ruleset } from "@skillwright/core";
import { signed, skillName } from "@skillwright/core/internal";
import type { Finding, StatBlock } from "@skillwright/core/stat-block";
import { html, type TemplateResult } from "lit";
import { bulletList } from "../parts/messages.ts";

function findingRow({ rules }: Ruleset, actor: Actor, finding: Finding): TemplateResult[] {
  const { field, key = "" } = finding;
  const total = actor.totals?.[key];
  if (field !== (total === undefined ? "ranks" : "totals")) return [];
  const name = skillName(rules, key);
  const ranks = actor.ranks?.[key] === undefined ? "" : html`<small>Ranks: ${actor.ranks[key]}</small>`;
  return [
    html`
      <tr class=${finding.isDoubtful ? "error" : ""}>
        <th scope="row">${name}</th>
        <td><b>${total === undefined ? "" : signed(total)}</b>${ranks}</td>
        <td><small>${finding.text}</small></td>
      </tr>`,
  ];
}

export function preview(ruleset: Ruleset, { actor, findings, warnings, notes }: StatBlock): TemplateResult {
  const rows = findings.flatMap((finding) => findingRow(ruleset, actor, finding));
  const table = html`
    <table class="preview">
      <thead><tr><th>Skill</th><th>Total</th><th>Read from</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
  return html`
    <div class="note stack" part="notice">
      ${actor.name ? html`<b>${actor.name}</b>` : ""}
      ${bulletList(warnings, "error")}${rows.length > 0 ? table : ""}${bulletList(notes)}
      <small>The fields below show all that was understood. What you typed is kept.</small>
    </div>`;
}
