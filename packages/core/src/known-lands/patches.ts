import type { Layer } from "../layers/layer.ts";
import { patch as balance } from "./balance.ts";
import { patch as bluff } from "./bluff.ts";
import { patch as concentration } from "./concentration.ts";
import { patch as diplomacy } from "./diplomacy.ts";
import { patch as spellcraft } from "./spellcraft.ts";
import { patch as survival } from "./survival.ts";
import { patch as tumble } from "./tumble.ts";

/** Each patch is in the file named for its skill, where the one-skill entry points find it. */
export const PATCHES: Layer["skills"] = { balance, bluff, concentration, diplomacy, spellcraft, survival, tumble };
