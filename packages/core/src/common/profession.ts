import { freeRetry } from "../engine/authoring.ts";

/** The heading of Profession. A specialized task is its plain check. */
export const PROFESSION = {
  id: "profession",
  ability: "wis",
  trainedOnly: true,
  specialties:
    "apothecary boater bookkeeper brewer cook driver farmer fisher guide herbalist herdsman innkeeper lumberjack miller miner porter rancher sailor scribe siege-engineer stablehand tanner teamster woodcutter".split(
      " ",
    ),
  checkRetry: freeRetry("Usually, for a specific task of the trade."),
} as const;
