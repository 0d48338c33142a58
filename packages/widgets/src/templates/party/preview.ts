// What a paste was read as, for the reader to hold against its text before saving.
import type { Ruleset } from "@skillwright/core";
import { type Finding, signed, skillName, toName } from "@skillwright/core/internal";
import type { StatBlock } from "@skillwright/core/stat-block";
import { html, type TemplateResult } from "lit";
import { bulletList } from "../parts/messages.ts";

function findingRow({ rules }: Ruleset, finding: Finding): TemplateResult[] {
  if (finding.kind !== "skill" && finding.kind !== "feature") return [];
  const isSkill = finding.kind === "skill";
  const name = isSkill ? skillName(rules, finding.skill) : toName(finding.id);
  const ranks = isSkill && finding.ranks !== undefined ? html`<small>Ranks: ${finding.ranks}</small>` : "";
  return [
    html`
      <tr class=${isSkill && finding.isDoubtful ? "error" : ""}>
        <th scope="row">${name}</th>
        <td><b>${finding.total === undefined ? "" : signed(finding.total)}</b>${ranks}</td>
        <td><small>${finding.text}</small></td>
      </tr>`,
  ];
}

export function preview(ruleset: Ruleset, { actor, findings, warnings, notes }: StatBlock): TemplateResult {
  const rows = findings.flatMap((finding) => findingRow(ruleset, finding));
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
