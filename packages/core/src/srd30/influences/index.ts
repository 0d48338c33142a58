import { CLASS_FEATURES, CONDITIONS } from "../../common/influences/conditions.ts";
import type { Catalogue } from "../../engine/influence.ts";
import { ITEMS } from "./items.ts";
import { SPELLS } from "./spells.ts";

export const influences: Catalogue = { ...CONDITIONS, ...CLASS_FEATURES, ...SPELLS, ...ITEMS };
