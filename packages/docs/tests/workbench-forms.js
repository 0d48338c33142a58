// Fills in a task's forms without a browser, and says how to tell that each change took effect.
import { check } from "@skillwright/core";
import { taskForms } from "../client/workbench/forms/task-forms.ts";

export const blank = (base, more = "") => `{\n  "format": 1,\n  "name": "Greyfen",\n  "extends": "${base}"${more}\n}\n`;
export const formsIn = (groups) => groups.flatMap(({ forms }) => forms);

/** The values that make an input matter. */
const switchesFor = (inputs, name) =>
  Object.assign(
    {},
    ...Object.entries(inputs[name].onlyIf ?? {}).map(([other, [value]]) => ({
      ...switchesFor(inputs, other),
      [other]: value,
    })),
  );

function valuesOf(input) {
  if (input.kind === "flag") return [!input.default];
  return input.kind === "number" ? [input.max, input.min] : input.rows.map(({ id }) => id);
}

/** Whether something holds with `fixed` alone, or beside any one or two other inputs. */
function isEver({ inputs, example }, fixed, holds) {
  const set = (name, value) => ({ ...switchesFor(inputs, name), [name]: value });
  const needed = Object.assign({}, ...Object.entries(fixed).map(([name, value]) => set(name, value)));
  const others = [
    {},
    ...Object.entries(inputs).flatMap(([name, input]) => valuesOf(input).map((each) => set(name, each))),
  ];
  return others.some((first) => others.some((second) => holds({ ...example, ...first, ...second, ...needed })));
}

/** The figures and outcomes of a check, without its labels and citations. */
function answer(task, inputs, bonus = 12) {
  const attempt = check(task, inputs, { bonus });
  if (attempt.blocked) return "blocked";
  const totals = [attempt.dc, attempt.bonus, attempt.opponent].map((side) => side?.total);
  return JSON.stringify([totals, attempt.resolve({ die: 10, opponentDie: 10 }).outcome]);
}

/** For each kind of form: what to type into it, and how its effect shows in a check. */
function trials(form, before) {
  const [kind, table, row] = form.id.split(":");
  const differs = (fixed) => (after) =>
    isEver(before, fixed, (inputs) => answer(before, inputs) !== answer(after, inputs));
  const says = (after) =>
    isEver(after, {}, (inputs) =>
      [-100, 200, 0, 3, -3].some((bonus) => answer(after, inputs, bonus).includes("The bell rings.")),
    );
  const value = String(Number(form.fields[0].value) + 3);
  if (kind === "dc") return [[{ value }, differs({})]];
  if (kind === "row") return [[{ value }, differs({ [table]: row })]];
  if (kind === "result") return [[{ value: "The bell rings." }, says]];
  if (kind === "add-result") {
    return ["success", "failure"].map((side) => [{ side, margin: "11", text: "The bell rings." }, says]);
  }
  return form.fields[0].options.map(([name]) => {
    const input = before.inputs[name];
    const number = input.kind === "number" ? input.max : 77;
    const usual = input.kind === "number" ? input.min : input.default;
    const counts = (after) =>
      isEver(
        after,
        { [name]: "house-row" },
        (inputs) => answer(after, inputs) !== answer(before, { ...inputs, [name]: usual }),
      );
    return [{ table: name, label: "House row", value: String(number) }, counts];
  });
}

/** Each form's change to one task, made and ready to load. */
export const changesTo = (source, task) =>
  formsIn(taskForms(source, task)).flatMap((form) =>
    trials(form, task).map(([values, shows]) => ({
      name: `${task.id} ${form.id} ${JSON.stringify(values)}`,
      text: form.change(values),
      showsIn: (ruleset) => shows(ruleset.task(task.id)),
    })),
  );
