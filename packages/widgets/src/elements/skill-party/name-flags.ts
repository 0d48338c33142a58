// Names that count for nothing under a ruleset. Each is kept, as it may be a house rule's.
import type { Actor } from "@skillwright/core";
import { toName, type UnknownName } from "@skillwright/core/internal";
import { html, type TemplateResult } from "lit";

export type Fix = (unknown: UnknownName, replacement: string) => void;

function nameFlag(unknown: UnknownName, fix: Fix): TemplateResult {
  const { name, nearest } = unknown;
  return html`
    <p class="note offer" part="notice">
      <small>"${toName(name)}" is not in these rules, so it counts for nothing.</small>
      ${nearest ? html`<button part="button" @click=${() => fix(unknown, nearest)}>Use ${toName(nearest)}</button>` : ""}
    </p>`;
}

/** With a field, only the names in it. */
export const nameFlags = (unknown: readonly UnknownName[], fix: Fix, field?: keyof Actor): TemplateResult[] =>
  unknown.filter((each) => !field || each.field === field).map((each) => nameFlag(each, fix));
