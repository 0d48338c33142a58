import type { Layer } from "../layers/layer.ts";
import { patch as balance } from "./balance.ts";
import { patch as bluff } from "./bluff.ts";
import { patch as concentration } from "./concentration.ts";
import { patch as diplomacy } from "./diplomacy.ts";
import { KNOWN_LANDS, KNOWN_LANDS_30 } from "./header.ts";
import { patch as spellcraft } from "./spellcraft.ts";
import { SUMMARIES, SUMMARIES_30 } from "./summaries.ts";
import { patch as survival } from "./survival.ts";
import { patch as tumble } from "./tumble.ts";

/** Each patch is in the file named for its skill, where the one-skill entry points find it. */
const skills = { balance, bluff, concentration, diplomacy, spellcraft, survival, tumble };

export const OVER_35: Layer = { ...KNOWN_LANDS, skills, summaries: SUMMARIES };
export const OVER_30: Layer = { ...KNOWN_LANDS_30, skills, summaries: SUMMARIES_30 };
