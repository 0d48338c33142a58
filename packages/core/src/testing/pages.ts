// Pages for the finder's tests, written much as in Markdown.
import { toName } from "../engine/names.ts";
import { canonicalSkill } from "../engine/rules.ts";
import { knownLands } from "../known-lands/index.ts";
import { findLinks, fitRules, nameableTasks, vocabularyOf } from "../prose/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";

const read = vocabularyOf(
  [srd30, srd35, knownLands]
    .flatMap(({ skills }) => skills)
    .map(({ id }) => ({
      name: toName(id),
      takesSpecialty: ["craft", "knowledge", "perform", "profession"].includes(id),
    })),
);

function lineOf(written) {
  const [, hashes, bold, text] = /^(#+ )?(\*\*)?(.*?)(?:\*\*)?$/.exec(written.trim());
  return { is: "line", text, level: hashes && hashes.length - 1, isBold: Boolean(bold) };
}

/** "# Title" is a heading, and "**Title**" is bold. Lines with " | " are a table's rows, and the first is its header. */
function pageOf(text) {
  const passages = [];
  for (const written of text.split("\n")) {
    if (!written.includes(" | ")) {
      passages.push(lineOf(written));
      continue;
    }
    if (passages.at(-1)?.is !== "table") passages.push({ is: "table", caption: [], rows: [] });
    const { rows } = passages.at(-1);
    const isHeader = rows.length === 0 && !/^\s*DC \d/.test(written);
    rows.push(written.split(" | ").map((cell) => ({ lines: cell.trim() ? [lineOf(cell)] : [], isHeader })));
  }
  return passages;
}

function indexOf(ruleset) {
  const { rules } = ruleset;
  const idOf = (id) => [canonicalSkill(rules, id)].find((each) => rules.skillIds.includes(each));
  return { idOf, tasks: nameableTasks(ruleset) };
}

const textOf = ({ line, start, end }) => line.text.slice(start, end);

export const linksIn = (text, ruleset = srd35) =>
  [...findLinks(pageOf(text), read)].flatMap(({ links }) =>
    links.flatMap((link) => fitRules(link, indexOf(ruleset)) ?? []),
  );

/** Each link but a heading's, as "Search 24 trap" or "Hide +5 Choker". */
export const checksIn = (text, ruleset) =>
  linksIn(text, ruleset)
    .filter(({ kind }) => kind !== "headings")
    .map(({ skills, dc, bonus, task, name }) =>
      [skills.join(", "), dc, bonus >= 0 ? `+${bonus}` : bonus, task, name]
        .filter((part) => part !== undefined)
        .join(" "),
    )
    .join("; ");

export const wordsLinkedIn = (text) => linksIn(text).map(textOf);

/** Each ladder, as "10: what it reveals" for each step. */
export const laddersIn = (text) =>
  [...findLinks(pageOf(text), read)]
    .flatMap(({ ladders = [] }) => ladders)
    .map((steps) => steps.map(({ link, results }) => `${link.dc}: ${results.map(textOf).join(" / ")}`));
