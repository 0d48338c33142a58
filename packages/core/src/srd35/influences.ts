import { CLASS_FEATURES, CONDITIONS } from "../common/influences/conditions.ts";
import { ITEMS } from "../common/influences/items.ts";
import { SPELLS } from "../common/influences/spells.ts";
import type { Catalogue } from "../engine/influence.ts";

/** The entries are in `common`, because 3.0 follows them wherever its own figures are not at hand. */
export const influences: Catalogue = { ...CONDITIONS, ...CLASS_FEATURES, ...SPELLS, ...ITEMS };
