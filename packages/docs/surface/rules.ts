// Every id that a program, an attribute, a party or a house-rules file can name.
import type { Input, Ruleset, Task } from "@skillwright/core";
import { RULESETS } from "../lib/rulesets.ts";
import { block, groupBy, type Lines, section, unique } from "./text.ts";

type Block = readonly [heading: string, lines: Lines];

interface TaskListing extends Pick<Task, "id" | "general"> {
  readonly lines: Lines;
  /** The lines that it has from the patterns so far, by label. */
  readonly inherited: Map<string, string>;
}

/** A heading such as "jump.*", its tasks, and the share of them that must have a line for it to stand there. */
type Pattern = readonly [heading: string, tasks: readonly TaskListing[], share: number];

const idsOf = (items: readonly { readonly id: string }[]): string[] => items.map(({ id }) => id);
const wordsLine = (label: string, words: Lines): string[] =>
  words.length > 0 ? [`${label}: ${unique(words).sort().join(" ")}`] : [];

function inputType(input: Input): string {
  if (input.kind === "flag") return "flag";
  const rows = idsOf(input.rows ?? []);
  if (input.kind === "choice") return [...rows, ...(input.open ? ["any other"] : [])].join(" | ");
  const range = `${input.fractions ? "number" : "whole"} ${input.min}..${input.max}`;
  return [input.unit ? `${range} ${input.unit}` : range, ...rows].join(" | ");
}

const inputLine = ([name, input]: [string, Input]): string =>
  `input ${name}: ${inputType(input)}${input.default === undefined ? "" : ` = ${input.default}`}`;

const taskLines = (task: Task): string[] => [
  ...Object.entries(task.inputs).map(inputLine),
  ...Object.entries(task.fields).map(([name, value]) => `field ${name}: ${typeof value}`),
  ...wordsLine("outcomes", Object.keys(task.outcomes)),
  ...wordsLine("dc terms", idsOf(task.dc)),
  ...idsOf(task.bonus).map((id) => `bonus term ${id}`),
  ...wordsLine("opponent terms", idsOf(task.opposed?.terms ?? [])),
];

const labelOf = (line: string): string => line.replace(/^no |:.*/g, "");

/** Each task's lines. A line that most tasks share stands once, under a pattern, and the exceptions say so. */
function tasksIn({ tasks }: Ruleset): Block[] {
  const all: TaskListing[] = tasks.map((task) => ({
    id: task.id,
    general: task.general,
    lines: taskLines(task),
    inherited: new Map(),
  }));
  const news = ({ lines, inherited }: TaskListing): string[] => [
    ...lines.filter((line) => inherited.get(labelOf(line)) !== line),
    ...[...inherited.keys()].filter((label) => !lines.map(labelOf).includes(label)).map((label) => `no ${label}`),
  ];
  const generalTasks = (kind: Task["general"]): TaskListing[] => all.filter(({ general }) => general === kind);
  const patterns: Pattern[] = [
    ["*.*", all, 0.6],
    ["*.aid", generalTasks("aid"), 0.6],
    ["*.check", generalTasks("check"), 0.6],
    ...Array.from(
      groupBy(all, ({ id }) => id.replace(/\..*/, ".*")),
      (group): Pattern => [...group, 1],
    ),
  ];
  const shared = patterns.map(([pattern, members, share]): Block => {
    const common = [...groupBy(members.flatMap(news), String)]
      .filter(([line, uses]) => uses.length >= members.length * share && !line.startsWith("no "))
      .map(([line]) => line);
    for (const { inherited } of members) for (const line of common) inherited.set(labelOf(line), line);
    return [pattern, common];
  });
  return [...shared, ...all.map((task): Block => [task.id, news(task)])];
}

const skillsIn = ({ skills }: Ruleset): Block[] =>
  skills.map(({ id, specialties = [], modifiers, effects, tasks }) => [
    id,
    [
      ...wordsLine("general tasks", idsOf(tasks.filter(({ general }) => general))),
      ...wordsLine("specialties", specialties),
      ...wordsLine("bonus terms", idsOf(modifiers)),
      ...wordsLine("effects", idsOf(effects)),
    ],
  ]);

const namesIn = ({ rules }: Ruleset): Block[] =>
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
function acrossRulesets(blocksIn: (ruleset: Ruleset) => Block[]): string[] {
  const all = RULESETS.flatMap((ruleset) =>
    blocksIn(ruleset).map(([heading, lines]) => ({ ruleset: ruleset.id, heading, lines })),
  );
  const only = (some: typeof all, among: readonly unknown[]): string =>
    some.length < among.length ? `  [${some.map(({ ruleset }) => ruleset).join(" ")}]` : "";
  return [...groupBy(all, ({ heading }) => heading)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .flatMap(([heading, forms]) => {
      const having = (line: string): typeof all => forms.filter(({ lines }) => lines.includes(line));
      const lines = unique(forms.flatMap(({ lines }) => lines)).sort();
      // The skills' own lines say which have the general tasks.
      if (lines.length === 0 && /\.(\*|check|aid)$/.test(heading)) return [];
      return block(
        heading + only(forms, RULESETS),
        lines.map((line) => line + only(having(line), forms)),
      );
    });
}

export const listRules = (): string[] => [
  `Rulesets: ${idsOf(RULESETS).join(" ")}`,
  "Brackets name the rulesets that have a line, where some lack it. A default follows =.",
  "A task also has the lines of each pattern that fits it. Of two lines for one name, the narrower heading's holds.",
  "Any task may have the outcome blocked, and an opposed one tie.",
  ...section("Names", acrossRulesets(namesIn)),
  ...section("Skills", acrossRulesets(skillsIn)),
  ...section("Tasks", acrossRulesets(tasksIn)),
];
