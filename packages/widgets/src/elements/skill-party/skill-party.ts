import { html, type TemplateResult } from "lit";
import type { Design, View } from "../../base/view.ts";
import { card, panel } from "../../parts/card.ts";
import type { PartyMember } from "../../party/format.ts";
import { PartyWidget } from "../../party/party-widget.ts";
import { act, addMembers, change, changeMembers, isUntouched, notices, party } from "../../party/store.ts";
import { button, focusSoon } from "./controls.ts";
import { clearForm, type Draft, editor, inWords, rankFaults } from "./editor.ts";
import { offer, pageParty, sharing, storageNotice } from "./sharing.ts";

interface State {
  draft?: Draft | undefined;
  news?: string | undefined;
  /** The characters removed, with their places, the latest last. */
  readonly removed: [PartyMember, number][];
}

const states = new WeakMap<Element, State>();

function draw(view: View): TemplateResult {
  const { element } = view;
  const state = states.get(element) ?? { removed: [] };
  states.set(element, state);
  const { name, members } = party();
  const { draft, removed } = state;
  const show = (next?: Draft, news?: string): void => {
    Object.assign(state, { draft: next, news });
    clearForm(view);
    focusSoon(element, next ? "#paste" : ".add button");
  };

  const supplied = view.later(() => {
    const given = pageParty(view);
    if (!given) return "";
    if (isUntouched()) queueMicrotask(() => act(() => isUntouched() && change(() => given)));
    return JSON.stringify(given) === JSON.stringify(party())
      ? ""
      : button("Use this page's party", () => Object.assign(notices, { offered: given }));
  });

  const row = (member: PartyMember, index: number): TemplateResult => {
    const { actor } = member;
    const remove = (): void => {
      changeMembers((all) => all.filter(({ id }) => id !== member.id));
      removed.push([member, index]);
      state.news = `${actor.name} is removed.`;
      focusSoon(element, ".add button:last-of-type");
    };
    const about = `${inWords("race", actor.race)} ${inWords("classes", actor.classes)}`.trim();
    return html`
      <li part="row">
        <div>
          <b>${actor.name}</b><small>${about || inWords("totals", actor.totals)}</small>
          ${rankFaults(view, actor).length > 0 ? html`<small class="error">Has illegal ranks</small>` : ""}
        </div>
        ${button("Edit", () => show({ member }), `Edit ${actor.name}`)}
        ${button("Remove", remove, `Remove ${actor.name}`)}
      </li>`;
  };
  const [last, place] = removed.at(-1) ?? [];
  const undo =
    last &&
    button(`Undo: bring back ${last.actor.name}`, () => {
      addMembers([last], place);
      removed.pop();
      show(undefined, `${last.actor.name} is back.`);
    });
  const rename = ({ target }: Event): void => {
    const { value } = target as HTMLInputElement;
    act(() => change((old) => ({ ...old, name: value })));
  };
  const tell = (news: string): void => {
    state.news = news;
  };
  const count = `${members.length || "No"} character${members.length === 1 ? "" : "s"}`;
  const [stray] = draft ? [] : view.errors.values();
  const error = notices.error ?? stray;
  const roster = (): TemplateResult => html`
    <div>
      <label for="partyName">The party's name</label>
      <div class="box"><input id="partyName" name="partyName" part="input" autocomplete="off" .value=${name} @input=${rename}></div>
    </div>
    ${members.length > 0 ? html`<ul class="list">${members.map(row)}</ul>` : ""}
    <div class="row add">${button("Add a character", () => show({}))}${undo}</div>`;
  return card(
    view,
    name || "The party",
    html`
      <p part="answer" role="status"><strong>${count}</strong> ${state.news ?? (members.length > 0 ? "" : "Add one, and every calculator and table on this site can use it.")}</p>
      ${storageNotice()}${offer(view)}
      ${draft ? editor(view, draft, (news) => show(undefined, news)) : roster()}
      ${error ? html`<p class="error" part="error" role="alert">${error}</p>` : ""}
      ${supplied}
      ${panel(view, "options", "Share, export and import", () => sharing(view, tell))}`,
  );
}

/** The reader's characters, which every other widget on the site then offers. */
export class SkillParty extends PartyWidget {
  static override design: Design = { skill: "listen", example: {}, options: ["party"], draw };

  /** The editor borrows a widget's fields, whose events would describe a check that nobody is making. */
  override dispatchEvent(event: Event): boolean {
    return event.type === "skill-change" || super.dispatchEvent(event);
  }
}
