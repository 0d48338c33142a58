import type { Layer } from "../layers/layer.ts";
import { patch as tumble } from "./tumble.ts";

/** Each patch is in the file named for its skill, where the one-skill entry points find it. */
export const PATCHES: Layer["skills"] = { tumble };
