import { enter, find, openPanel, press, show } from "./fixture.ts";

const KEY = "skill-party";
export const ROGUE = { id: "r", actor: { name: "Rogue", totals: { climb: 8, "knowledge:local": 4 } } };
export const FIGHTER = { id: "f", actor: { name: "Fighter", totals: { climb: 2 } } };
export const partyOf = (...members) => ({ version: 1, name: "Test", members });
export const store = (...members) => localStorage.setItem(KEY, JSON.stringify(partyOf(...members)));
export const stored = () => JSON.parse(localStorage.getItem(KEY));
export const names = () => stored().members.map(({ actor }) => actor.name);
export const showParty = () => show("<skill-party></skill-party>");
export const withPageParty = (party) =>
  show(`<script type="application/json" id="p">${JSON.stringify(party)}</script><skill-party party="p"></skill-party>`);

export async function add(widget, fields) {
  await press(widget, "Add a character");
  for (const [name, text] of Object.entries(fields)) await enter(widget, name, text);
}

/** Imports a file of this text or these bytes, and waits for the widget's answer. */
export async function importFile(widget, content) {
  if (!find(widget, "[type=file]")) await openPanel(widget, "options");
  const transfer = new DataTransfer();
  transfer.items.add(new File([content], "party.json"));
  const answered = new Promise((done) => inbox().addEventListener("change", done, { once: true }));
  Object.assign(find(widget, "[type=file]"), { files: transfer.files }).dispatchEvent(new Event("change"));
  await answered;
  await new Promise((done) => setTimeout(done));
  await widget.updateComplete;
}

const inbox = () => globalThis[Symbol.for("skillwright.stores")].inbox;
