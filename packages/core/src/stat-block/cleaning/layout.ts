// Stages that undo how a page was laid out.
import { repairing } from "./repairs.ts";

/** Lines that are only drawn, the rules on each side of a title, and the dots that lead to a figure. */
export const dropRules = repairing(
  [/^-{2,200} ?([a-z][a-z &]{0,40}?) ?-{2,200}$/gim, "$1"],
  [/^([ |:=+-]{3,}|={1,2})(\n|$)/gm, ""],
  [/_+|\.{2,}|[\u2026{}~]/g, " "],
);

/** The brackets of "[3 + 4] = 7" hold cells, and no remark. */
export const tabsBetweenCells = repairing(
  [/[([]([\d +.-]{3,40})[)\]] ?=/g, " $1 ="],
  [/^\||\|$/gm, ""],
  [/ {0,4}[|\t] {0,4}/g, "\t"],
);

/** A bullet, a number or a tick that starts a line. One within a line parts two entries. */
export const dropBullets = repairing(
  [/^[ >#]*([-+\u2022\u25aa\u25cf\u25e6\xb7] *(?=[a-z]|\d\d?(st|nd|rd|th)\b)|\d\d?[.)] (?=[a-z]))?/gim, ""],
  [/^(?:[-+] )?(?:[[(][ x\u2713][\])]|[\u2610-\u2612\u25a0\u25a1\u2713\u2714]) +(?=[a-z])/gim, ""],
  [/[\u2022\xb7]/g, ";"],
);

export const mendPdf = repairing(
  // Words and figures that a line's end has split. A dash that ends a row is an empty cell, and no sign.
  [/(?<=[a-z])-\n(?=[a-z])/g, ""],
  [/((?<!\t)\+(?=\n\d+(?!\d|\t))|(?<=[a-z:(] ?)-(?=\n\d{1,3}(?: ?[,;()]|\.(?!\d)|$)))\n/gim, "$1"],
  // A space is added after a ligature, and lost before a label.
  [/(?<=f[il]) (?=[a-z])/g, ""],
  [/(?<=[a-z\d)])(?=(?:Skills|Feats|Possessions|Languages|Abilities|Senses|Speed)\b)/g, "\n"],
);
