// One form for all three ways in: a paste fills it, and totals and ranks are two of its fields.
import { type Actor, InputError, illegalRanks } from "@skillwright/core";
import { parseStatBlock, type StatBlock } from "@skillwright/core/stat-block";
import { html, type TemplateResult } from "lit";
import { ACTOR_FIELDS } from "../../base/reading.ts";
import type { View } from "../../base/view.ts";
import { wholeRuleset } from "../../base/whole-ruleset.ts";
import { field } from "../../parts/field.ts";
import { PartyError, type PartyMember } from "../../party/format.ts";
import { act, addMembers, changeMember, party } from "../../party/store.ts";
import { button, focusSoon, list } from "./controls.ts";

export interface Draft {
  readonly member?: PartyMember;
  pasted?: StatBlock | undefined;
}

type Fields = Readonly<Partial<Record<keyof Actor, readonly [label: string, hint?: string]>>>;

const MAIN: Fields = { name: ["Name"], totals: ["Skill totals", "As in: hide +8, listen +4, knowledge (arcana) +6"] };
const BUILT: Fields = {
  classes: ["Classes", "As in: rogue 3, fighter 1"],
  abilities: ["Abilities", "As in: str 14, dex 12"],
  ranks: ["Ranks", "As in: jump 5, tumble 5. A skill's total, if given, wins."],
  feats: ["Feats", "As in: run, skill focus (climb)"],
  race: ["Race"],
  size: ["Size", "If not the race's own"],
  armor: ["Armor", "As in: chain shirt"],
  shield: ["Shield"],
  speed: ["Speed", "In feet, if not from race, armor and load"],
  carriedPounds: ["Weight carried", "In pounds, armor included"],
  heightInches: ["Height", "As in: 70 in"],
  bonuses: ["Other bonuses", "As in: hide +5 competence Cloak"],
};

const spaced = (id: string): string => id.replaceAll("-", " ").replace(/:(.*)/, " ($1)");

/** An actor's field in the words that the core reads back. */
export function inWords(name: string, value: unknown): string {
  if (name === "bonuses")
    return ((value ?? []) as NonNullable<Actor["bonuses"]>)
      .map((each) =>
        [spaced(each.skill), each.value, each.type ?? (each.label && "untyped"), each.label].join(" ").trim(),
      )
      .join(", ");
  if (Array.isArray(value)) return value.map(spaced).join(", ");
  if (typeof value !== "object") return name === "name" ? `${value ?? ""}` : spaced(`${value ?? ""}`);
  const table = value as Record<string, string | number>;
  if (name === "armor" || name === "shield") return spaced(`${table.name ?? table.id ?? "custom"}`);
  return Object.entries(table)
    .map(([key, figure]) => `${spaced(key)} ${name === "totals" && Number(figure) >= 0 ? "+" : ""}${figure}`)
    .join(", ");
}

export function rankFaults(view: View, actor: Actor): string[] {
  try {
    return actor.ranks ? illegalRanks(wholeRuleset(view), actor).map(({ reason, cite }) => `${reason} (${cite})`) : [];
  } catch (error) {
    if (error instanceof InputError) return [error.message];
    throw error;
  }
}

export const clearForm = (view: View): void =>
  view.enter(Object.fromEntries(ACTOR_FIELDS.map((name) => [name, undefined])));

export function editor(view: View, draft: Draft, close: (news?: string) => void): TemplateResult {
  const { member, pasted } = draft;
  // Only what the reader touched is laid over the character, so another tab's edit of another field survives.
  const typed = Object.fromEntries(
    ACTOR_FIELDS.filter((name) => view.entries.has(name)).map((name) => [name, view.actor[name as keyof Actor]]),
  );
  const over = (actor?: Actor): Actor =>
    JSON.parse(JSON.stringify({ ...(pasted ? { name: actor?.name, ...pasted.actor } : actor), ...typed }));
  const actor = over(member?.actor);
  const fields = (table: Fields): unknown[] =>
    Object.entries(table).map(([name, [label, hint]]) =>
      field(view, { name, label, hint, kind: "text", value: inWords(name, actor[name as keyof Actor]) }),
    );
  const [main, built] = [fields(MAIN), fields(BUILT)];

  const paste = (text: string): void => {
    draft.pasted = undefined;
    const block = parseStatBlock(text, wholeRuleset(view));
    if (Object.keys(block.actor).length > 0) {
      draft.pasted = block;
      clearForm(view);
    } else if (text.trim()) throw new PartyError("No stat block was found in that text. Type the totals instead.");
  };
  const save = (): void => {
    const [error] = view.errors;
    if (error) {
      view.element.shadowRoot?.querySelector(".built")?.setAttribute("open", "");
      focusSoon(view.element, '[aria-invalid="true"]');
      throw new PartyError(view.drawn.has(error[0]) ? "Correct the marked field first." : error[1]);
    }
    if (!actor.name) throw new PartyError("Give the character a name.");
    const edited = (old?: PartyMember): PartyMember => ({
      ...old,
      id: old?.id ?? crypto.getRandomValues(new Uint32Array(2)).join("-"),
      actor: over(old?.actor),
      ...(pasted && { notes: pasted.notes }),
    });
    if (member && party().members.some(({ id }) => id === member.id)) changeMember(member.id, edited);
    else addMembers([edited(member)]);
    close(`${actor.name} is in the party.`);
  };
  return html`
    <div class="stack">
      <div>
        <label for="paste">Paste a stat block, or fill in the fields below</label>
        <textarea id="paste" name="paste" part="input" rows="3"
          @input=${({ target }: Event) => act(() => paste((target as HTMLTextAreaElement).value))}></textarea>
      </div>
      ${pasted ? html`<div class="note" part="notice"><b>${actor.name}</b> ${inWords("totals", actor.totals)}<small>The fields below show all that was understood.</small>${list(pasted.warnings, "error")}${list(pasted.notes)}</div>` : ""}
      <div class="fields">${main}</div>
      <details class="built" ?open=${Boolean(pasted ?? member?.actor.ranks)}>
        <summary>Build from ranks</summary>
        <div class="fields">${built}</div>
      </details>
      <div role="status">${list(view.errors.size > 0 ? [] : rankFaults(view, actor), "error")}</div>
      <div class="row">${button("Save", save)}${button("Cancel", () => close())}</div>
    </div>`;
}
