// Every id that a program, an attribute, a party or a house-rules file can name.
import { check } from "@skillwright/core";
import { RULESETS } from "../lib/rulesets.js";
import { block, groupBy, section, unique } from "./text.js";

const idsOf = (items) => items.map(({ id }) => id);
const wordsLine = (label, words) => (words.length > 0 ? [`${label}: ${unique(words).sort().join(" ")}`] : []);

function inputLine([name, input]) {
  const rows = idsOf(input.rows ?? []).join(" | ") + (input.open ? " | any other" : "");
  const range = `${input.fractions ? "number" : "whole"} ${input.min}..${input.max}${input.unit ? ` ${input.unit}` : ""}`;
  const type = { flag: "flag", choice: rows, number: rows ? `${range} | ${rows}` : range }[input.kind];
  return `input ${name}: ${type}${input.default === undefined ? "" : ` = ${input.default}`}`;
}

/** The values that make an input matter. */
const switchesFor = (task, name) =>
  Object.assign(
    {},
    ...Object.entries(task.inputs[name].onlyIf ?? {}).map(([other, [value]]) => ({
      ...switchesFor(task, other),
      [other]: value,
    })),
  );

const valuesOf = ({ kind, rows, min, max, default: usual }) =>
  kind === "flag" ? [!usual] : kind === "choice" ? idsOf(rows) : [Math.max(min, Math.min(max, 10))];

const ONLY_MOVE_THE_ROLL = ["situationalModifier", "checkModifier", "conditions", "helpers", "threatened"];

/** An outcome is a function, so its ids are found by trying each input's values, with low and high bonuses. */
function outcomeIds(task) {
  const own = Object.entries(task.inputs).filter(([name]) => !ONLY_MOVE_THE_ROLL.includes(name));
  const situations = own.flatMap(([name, input]) =>
    valuesOf(input).map((value) => ({ ...switchesFor(task, name), [name]: value })),
  );
  const ids = new Set();
  for (const inputs of [{}, ...situations]) {
    for (const bonus of [-20, 0, 20, 40]) {
      const attempt = check(task, inputs, { bonus });
      for (const die of [1, 6, 11, 16]) ids.add(attempt.resolve({ die, opponentDie: 11 }).outcome.id);
    }
  }
  return [...ids].filter((id) => !["blocked", "tie"].includes(id));
}

const taskLines = (task) => [
  ...Object.entries(task.inputs).map(inputLine),
  ...Object.entries(task.fields).map(([name, value]) => `field ${name}: ${typeof value}`),
  ...wordsLine("outcomes", outcomeIds(task)),
  ...wordsLine("dc terms", idsOf(task.dc)),
  ...idsOf(task.bonus).map((id) => `bonus term ${id}`),
  ...wordsLine("opponent terms", idsOf(task.opposed?.terms ?? [])),
];

const labelOf = (line) => line.replace(/^no |:.*/g, "");
const isGeneral = ({ id }) => /\.(check|aid)$/.test(id);

/** Each task's lines. A line that most tasks share stands once, under a pattern, and the exceptions say so. */
function tasksIn({ tasks }) {
  const all = tasks.map((task) => ({ id: task.id, lines: taskLines(task), inherited: new Map() }));
  const news = ({ lines, inherited }) => [
    ...lines.filter((line) => inherited.get(labelOf(line)) !== line),
    ...[...inherited.keys()].filter((label) => !lines.map(labelOf).includes(label)).map((label) => `no ${label}`),
  ];
  const ending = (verb) => all.filter(({ id }) => id.endsWith(verb));
  const patterns = [
    ["*.*", all, 0.6],
    ["*.aid", ending(".aid"), 0.6],
    ["*.check", ending(".check"), 0.6],
    ...Array.from(
      groupBy(all, ({ id }) => id.replace(/\..*/, ".*")),
      (group) => [...group, 1],
    ),
  ];
  const shared = patterns.map(([pattern, members, share]) => {
    const common = [...groupBy(members.flatMap(news), String)]
      .filter(([line, uses]) => uses.length >= members.length * share && !line.startsWith("no "))
      .map(([line]) => line);
    for (const { inherited } of members) for (const line of common) inherited.set(labelOf(line), line);
    return [pattern, common];
  });
  return [...shared, ...all.map((task) => [task.id, news(task)])];
}

const skillsIn = ({ skills }) =>
  skills.map(({ id, specialties = [], modifiers, effects, tasks }) => [
    id,
    [
      ...wordsLine("general tasks", idsOf(tasks.filter(isGeneral))),
      ...wordsLine("specialties", specialties),
      ...wordsLine("bonus terms", idsOf(modifiers)),
      ...wordsLine("effects", idsOf(effects)),
    ],
  ]);

const namesIn = ({ rules }) =>
  Object.entries({
    races: Object.keys(rules.races),
    classes: rules.classes,
    feats: rules.feats,
    familiars: rules.familiars,
    armor: Object.keys(rules.armor),
    shields: Object.keys(rules.shields),
    "other names of skills": Object.entries(rules.aliases).map((pair) => pair.join(" is ")),
  });

/** One block for each heading of any ruleset. Brackets name the rulesets, unless they are all those above. */
function acrossRulesets(blocksIn) {
  const all = RULESETS.flatMap((ruleset) =>
    blocksIn(ruleset).map(([heading, lines]) => ({ ruleset: ruleset.id, heading, lines })),
  );
  const only = (some, among) =>
    some.length < among.length ? `  [${some.map(({ ruleset }) => ruleset).join(" ")}]` : "";
  return [...groupBy(all, ({ heading }) => heading)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([heading, forms]) => {
      const having = (line) => forms.filter(({ lines }) => lines.includes(line));
      const lines = unique(forms.flatMap(({ lines }) => lines)).sort();
      // The skills' own lines say which have the general tasks.
      if (lines.length === 0 && /\.(\*|check|aid)$/.test(heading)) return [];
      return block(
        heading + only(forms, RULESETS),
        lines.map((line) => line + only(having(line), forms)),
      );
    });
}

export const listRules = () => [
  `Rulesets: ${idsOf(RULESETS).join(" ")}`,
  "Brackets name the rulesets that have a line, where some lack it. A default follows =.",
  "A task also has the lines of each pattern that fits it. Of two lines for one name, the narrower heading's holds.",
  "Any task may have the outcome blocked, and an opposed one tie. Other outcome ids are found by trial.",
  ...section("Names", acrossRulesets(namesIn)),
  ...section("Skills", acrossRulesets(skillsIn)),
  ...section("Tasks", acrossRulesets(tasksIn)),
];
