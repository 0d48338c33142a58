// Apart from format.ts, whose types are valibot's: those need the DOM's, and must not reach a public declaration.
export const BASE_IDS = ["srd30", "srd35", "known-lands", "known-lands-30"] as const;
export type BaseId = (typeof BASE_IDS)[number];
