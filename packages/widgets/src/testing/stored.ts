import { FORMATS, storesIn } from "../stores/stores.ts";
import { browser } from "./tabs.ts";

/** The stores of one tab, which hold these texts by name. */
export function storesHolding(texts = {}) {
  const byKey = new Map(Object.entries(texts).map(([name, text]) => [FORMATS[name].key, text]));
  return { ...storesIn((key) => browser(byKey.get(key) ?? null).tab()), inbox: { value: {} } };
}

const listed = (actors) => actors.map((each) => (each.actor ? each : { id: each.name, actor: each }));

/** Each character is an actor, whose name is their id, or a whole member. */
export const storesWith = ({ party = [], opponents = [] }) =>
  storesHolding({
    party: JSON.stringify({ version: 3, members: listed(party) }),
    opponents: JSON.stringify({ version: 2, items: listed(opponents) }),
  });
