import { check, InputError } from "@skillwright/core";
import { html } from "lit";
import { percent } from "../base/format.ts";
import type { PartyHooks } from "../base/party-hooks.ts";
import { field } from "../parts/field.ts";
import { inputsOf } from "./personal.ts";
import { party } from "./store.ts";

/** A column of chances for each member, and the tick box that hides them. */
export const columns: PartyHooks["columns"] = (view) => {
  const { members } = party();
  const isShown = view.entries.get("partyColumns")?.value !== false;
  const shown = isShown ? members : [];
  return {
    toggle:
      members.length > 0 && !view.conceal
        ? field(view, { name: "partyColumns", kind: "flag", label: "Show the party", value: isShown })
        : "",
    headings: shown.map(({ actor }) => html`<th scope="col">${actor.name}</th>`),
    cells: (task, inputs, chanceOf) =>
      shown.map((member) => {
        try {
          const attempt = check(task, { ...inputsOf(member, task), ...inputs }, member.actor);
          return html`<td>${attempt.blocked ? html`<small title=${attempt.blocked.reason}>Cannot</small>` : percent(chanceOf(attempt))}</td>`;
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
          return html`<td><small title=${error.message}>Unknown</small></td>`;
        }
      }),
  };
};
