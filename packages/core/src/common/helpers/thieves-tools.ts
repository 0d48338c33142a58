import { choice, type Setup } from "../../engine/authoring.ts";

export const tools = choice(
  "Tools",
  {
    thieves: "Thieves' tools",
    masterwork: ["Masterwork thieves' tools", 2],
    improvised: ["Improvised tools", -2, "no thieves' tools, no tools, no picks, no lockpicks, makeshift"],
    none: ["No tool at all", 0, "bare hands"],
  },
  { personal: true, upToCharacter: true },
);

/** For the `everyTask` of Open Lock and Disable Device. */
export const needsTools = (cite: string) =>
  ({
    inputs: { tools },
    bonus: [{ input: "tools", type: "circumstance", cite }],
    blocked: [
      {
        when: ({ inputs }: Setup<{ tools: typeof tools }>) => inputs.tools === "none",
        reason: "The work takes a tool of some kind, if only a bent wire.",
        cite,
      },
    ],
  }) as const;
