// The file's own schema allows any name. This one lists those of a ruleset, so that they can be completed.
import type { Ruleset, Task } from "@skillwright/core";
import { toName } from "@skillwright/core/internal";
import { type Term, termLabel } from "@skillwright/core/internal/editing";
import type { JSONSchema } from "vscode-json-languageservice";

type Named = [name: string, schema: JSONSchema];

const group = (names: readonly Named[]): JSONSchema => ({ type: "object", properties: Object.fromEntries(names) });

function taskSchema({ name, inputs, dc, bonus, opposed, skill }: Task): JSONSchema {
  const terms = (list: readonly Term[] = []): JSONSchema => ({
    properties: Object.fromEntries(
      list.map((term) => [term.id, { description: termLabel(term, inputs, skill.rules) }]),
    ),
  });
  const tables = Object.entries(inputs).flatMap(([id, input]): Named[] => {
    if (input.kind === "flag") return [];
    const rows = (input.rows ?? []).map((row): Named => [row.id, { description: `${row.label}: ${row.value}` }]);
    return [[id, { ...group(rows), description: input.label }]];
  });
  return {
    type: "object",
    description: name,
    properties: { rows: group(tables), dc: terms(dc), bonus: terms(bonus), opponent: terms(opposed?.terms) },
  };
}

export function namesSchema({ skills, rules }: Ruleset): JSONSchema {
  const tasks = skills.flatMap((skill) => skill.tasks);
  const skillNames = skills.map(({ name }) => name);
  const each = (names: readonly string[], schema: JSONSchema): JSONSchema => group(names.map((name) => [name, schema]));
  const bonuses = each(skillNames, {});
  return group([
    ["tasks", group(tasks.map((task) => [task.id, taskSchema(task)]))],
    ["skills", each(skillNames, { type: "object" })],
    ["rename", each(skillNames, { type: "string" })],
    ["merge", { additionalProperties: { items: { enum: skillNames } } }],
    ["remove", { items: { enum: [...skillNames, ...tasks.map(({ id }) => id)] } }],
    ["feats", each(rules.feats.map(toName), bonuses)],
    ["races", each(Object.keys(rules.races).map(toName), bonuses)],
    ["synergies", each(skillNames, bonuses)],
  ]);
}
