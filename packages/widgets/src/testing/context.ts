// What a view is worked out from, for tests that run in Node.
import { storesIn } from "../stores/stores.ts";
import { entering, newReader } from "../views/form/reader.ts";

function placeHolding(text) {
  return { read: () => text ?? null, write: () => true, watch() {} };
}

const asMembers = (actors) => actors.map((actor) => ({ actor }));

export function contextOf(ruleset, entryNames, attributes, { typed = {}, party = [], opponents = [] } = {}) {
  const texts = {
    "skill-party": JSON.stringify({ version: 1, name: "", members: asMembers(party) }),
    "skill-opponents": JSON.stringify({ version: 2, items: asMembers(opponents) }),
  };
  const entries = new Map(Object.entries(attributes).map(([name, value]) => [name, { origin: "page", value }]));
  return {
    page: { entries, entryNames },
    reader: entering(typed)(newReader(0)),
    settings: { units: "imperial", layout: "card", rulesetId: ruleset.id },
    stored: { ...storesIn((key) => placeHolding(texts[key])), inbox: { value: {} } },
    pageParty: {},
  };
}
