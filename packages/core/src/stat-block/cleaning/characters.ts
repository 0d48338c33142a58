// Stages that leave one way to write each character.
import { own } from "../../engine/names.ts";
import { repairing, type Stage } from "./repairs.ts";

export const plainLineEnds = repairing([/\r\n?|[\v\f\x85\u2028\u2029]/g, "\n"]);

const ENTITIES = { amp: "&", plus: "+", nbsp: " ", minus: "-", ndash: "-", mdash: "-", frac12: "\xbd", rsquo: "'" };

export const decodeEntities: Stage = (text) =>
  text.replace(/&#(\d{1,5}|x[\da-f]{1,4});|&(\w{3,6});/gi, (reference, digits: string | undefined, name: string) => {
    if (!digits) return own(ENTITIES, name) ?? reference;
    const code = Number(`0${digits}`);
    return code > 0 && code < 0xd800 ? String.fromCharCode(code) : reference;
  });

const plainSigns = repairing(
  // Colour codes, from a terminal or a chat's code block.
  [/(?!\s)\p{Cc}\[[\d;]{0,20}m/gu, ""],
  [/(?<=\d) ?(\xbd|1\/2(?= rank))/g, ".5"],
  [/\xbd/g, "0.5"],
  [/[^\S\n\t]/g, " "],
  [/[\p{Pd}\u2212]/gu, "-"],
  [/[\u2502\u2503\u2551]/g, "|"],
  [/[\u2500-\u257f]/g, "="],
  [/\xad ?\n ?|\p{Cf}|\\/gu, ""],
);

/** Only ligatures and full-width forms are decomposed, as a raised footnote would become a digit. */
export const plainCharacters: Stage = (text) =>
  plainSigns(text.normalize("NFC").replace(/[\ufb00-\ufb06\uff01-\uff5e]/g, (letter) => letter.normalize("NFKC")));

export const tidySpaces = repairing([/ {3,}/g, "  "], [/^ +| +$/gm, ""]);

/** A footnote becomes a labelled paragraph. Its mark goes, as it would join the number before it. */
export const markFootnotes = repairing(
  [/^([\u2020\u2021\xb9\xb2\xb3]|\*(?![ *]|[^*\n]{0,200}\*|[\w ():]{1,40}[+-]\d+$))/gm, "\nNote: "],
  [/<sup>.{0,9}?<\/sup>|\[?\^\w{1,9}[\]^]?|[\u2020\u2021\xa7\xb9\xb2\xb3\u2070-\u2079\u1d2e]/g, ""],
  // A comment after a figure is a remark on it.
  [/(?<=\d) +(?:#|\/\/) ([^\n()|\t]{1,200})$/gm, " ($1)"],
);
