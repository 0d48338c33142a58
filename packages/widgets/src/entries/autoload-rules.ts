import type { Ruleset } from "@skillwright/core";
import { houseRuleset } from "../base/house-rules.ts";
import { addSource, fromLibrary, optional } from "../base/library.ts";

// The autoloader's parts lie beside this one, each under its key.
addSource((key) => {
  // A browser remembers a failed import, so each retry asks under a new address.
  let tries = 0;
  return () => import(new URL(`${key}.js${tries++ ? `?${tries}` : ""}`, import.meta.url).href);
});
optional.houseRuleset = houseRuleset;

type Rules = Ruleset["rules"];

const LAYER_SWITCHES = ["playersRoll", "naturals", "skillNames"];

/** Rules that fetch their tables when one is first read. An edition has none of a layer's switches. */
export const withLazyTables = (header: Pick<Rules, "id">, readCharacter: Rules["readCharacter"]): Rules =>
  new Proxy({ ...header, readCharacter } as Rules, {
    get: (known, key: keyof Rules) =>
      key in known || LAYER_SWITCHES.includes(key) ? known[key] : fromLibrary(`${header.id}/rules`).rules?.[key],
  });
