import type { LayerHeader } from "../layers/layer.ts";

export const KNOWN_LANDS: LayerHeader = {
  id: "known-lands",
  name: "Known Lands",
  source: "Known Lands",
  playersRoll: true,
  merge: {
    perception: ["listen", "spot"],
    stealth: ["hide", "move-silently"],
    spellcraft: ["psicraft"],
    "use-magic-device": ["use-psionic-device"],
  },
};

export const KNOWN_LANDS_30: LayerHeader = { ...KNOWN_LANDS, id: "known-lands-30", name: "Known Lands over 3.0" };
