// A page for each import of one skill. Its declared types are too dense to read, so the page comes from the tasks.
import { check, type Input, type Skill, type Task } from "@skillwright/core";
import { listOf } from "@skillwright/core/internal";
import type { EntryPoint } from "../entry-points.ts";
import { GENERAL_INPUTS } from "../reference/situations.ts";

const ACTOR = { bonus: 7 };
const DIE = 15;
const OPPONENTS_DIE = 10;

const code = (text: string): string => `\`${text}\``;
const codeBlock = (...lines: string[]): string => ["```js", ...lines, "```"].join("\n");

const OF_EVERY_TASK =
  `Every task also takes ${listOf(GENERAL_INPUTS.map(code))}, and every outcome has a sentence in ${code("text")}. ` +
  'An outcome\'s `id` is `"blocked"` where the check cannot be made, and `"tie"` where both sides must roll again.';

/** As a program would write it. */
function literal(value: unknown): string {
  if (typeof value !== "object" || value === null) return JSON.stringify(value) ?? "undefined";
  const entries = Object.entries(value).map(([name, each]) => `${name}: ${literal(each)}`);
  return entries.length > 0 ? `{ ${entries.join(", ")} }` : "{}";
}

function takes(input: Input): string {
  if (input.kind === "flag") return "boolean";
  if (input.kind === "choice") {
    return listOf(
      [...input.rows.map(({ id }) => code(literal(id))), ...(input.open ? ["any other id"] : [])],
      "disjunction",
    );
  }
  return `${input.fractions ? "number" : "whole number"}, ${input.min} to ${input.max}`;
}

function inputList({ inputs }: Task): string[] {
  const own = Object.entries(inputs).filter(([name]) => !GENERAL_INPUTS.includes(name));
  const items = own.map(([name, input]) => {
    const usual = input.default === undefined ? "Optional" : `Default ${code(literal(input.default))}`;
    return `- ${code(name)}: ${takes(input)}. ${usual}. _${input.label}_`;
  });
  return items.length > 0 ? ["**Inputs**", items.join("\n")] : [];
}

function outcomeList({ outcomes, fields }: Task): string[] {
  const ids = Object.entries(outcomes).map(([id, label]) => `${code(literal(id))} (${label})`);
  const items = [
    `- ${code("id")}: ${listOf(ids, "disjunction")}`,
    ...Object.entries(fields).map(
      ([name, rest]) => `- ${code(name)}: ${typeof rest}. ${code(literal(rest))} where it does not apply.`,
    ),
  ];
  return ["**Outcome**", items.join("\n")];
}

/** The task's own example, with the outcome that it really gives. */
function example(name: string, task: Task): string {
  const inputs = task.example ?? {};
  const attempt = check(task, inputs, ACTOR);
  const dice = { die: DIE, ...(attempt.opponent && { opponentDie: OPPONENTS_DIE }) };
  const call = `check(${name}, ${literal(inputs)}, ${literal(ACTOR)}).resolve(${literal(dice)}).outcome;`;
  return codeBlock(call, `// ${literal(attempt.resolve(dice).outcome)}`);
}

const taskSection = ([name, task]: [string, Task]): string[] => [
  `## ${name}`,
  `**${task.name}** (${code(task.id)}). ${task.summary}`,
  example(name, task),
  ...inputList(task),
  ...outcomeList(task),
];

/** The page, in Markdown. */
export async function skillImportPage({ name }: EntryPoint): Promise<string> {
  const { skill, ...named } = await import(name);
  const { name: skillName, rules, tasks }: Skill = skill;
  const exported = Object.entries<Task>(named).sort(([, a], [, b]) => tasks.indexOf(a) - tasks.indexOf(b));
  const names = ["skill", ...exported.map(([each]) => each)];
  const others = tasks.filter((task) => !Object.values(named).includes(task)).map(({ id }) => code(id));
  return [
    `# ${name}`,
    `${skillName} (${rules.name}) exports ${listOf(names.map(code))}.`,
    codeBlock('import { check } from "@skillwright/core";', `import { ${names.join(", ")} } from "${name}";`),
    ...(others.length > 0 ? [`${code("skill.tasks")} also has ${listOf(others)}.`] : []),
    OF_EVERY_TASK,
    ...exported.flatMap(taskSection),
  ].join("\n\n");
}
