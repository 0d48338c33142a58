import { html } from "lit/html.js";
import { RULESETS } from "../../lib/rulesets.ts";
import { select, tick } from "../controls.ts";

const input = (label, name, type = "text") => html`<label>${label}<input name=${name} type=${type} required></label>`;
const choice = (label, name, options) => select(label, name, options, undefined, () => {});

function form(id, title, fields, apply) {
  const submit = (event) => {
    event.preventDefault();
    apply(Object.fromEntries(new FormData(event.target)));
  };
  return html`<details id=${id}><summary>${title}</summary><form class="controls" @submit=${submit}>${fields}<button>Apply</button></form></details>`;
}

export function switches(draft, set) {
  const natural = (face, word) =>
    tick(`A natural ${face} ${word}`, draft.get([`natural${face}`]) === word, (isOn) =>
      set([`natural${face}`], isOn ? word : undefined),
    );
  return html`
    <div class="controls">
      <label>Name<input .value=${draft.ruleset.name} @change=${({ target }) => set(["name"], target.value)}></label>
      ${select(
        "Base",
        "base",
        RULESETS.map(({ id, name }) => [id, name]),
        draft.ruleset.base.id,
        (id) => set(["extends"], id),
      )}
    </div>
    <div class="controls">
      ${tick("Players roll all the dice", Boolean(draft.ruleset.rules.playersRoll), (isOn) => set(["playersRoll"], isOn))}
      ${natural(1, "fails")} ${natural(20, "succeeds")}
    </div>`;
}

export function changeForms(draft, task, set) {
  const at = (...path) => ["tasks", task.id, ...path];
  const tables = Object.entries(task.inputs).filter(([name, { kind }]) => kind === "choice" || /Modifier$/.test(name));
  const rows = tables.flatMap(([name, { label, rows = [] }]) =>
    rows.map((row) => [`${name} ${row.id}`, `${label}: ${row.label} (${row.value})`]),
  );
  const skills = draft.ruleset.base.skills.map(({ name }) => [name, name]);

  const setDc = ({ value }) =>
    set(typeof draft.get(at("dc")) === "object" ? at("dc", "base") : at("dc"), Number(value));
  const setRow = ({ row, value }) => {
    const [name, id] = row.split(" ");
    const { label } = task.inputs[name].rows.find((each) => each.id === id);
    // A row that the file itself added is keyed by its label.
    const path = at("rows", name, draft.get(at("rows", name, label)) === undefined ? id : label);
    set(typeof draft.get(path) === "object" ? [...path, "value"] : path, Number(value));
  };
  const addRow = ({ table, label, value }) => set(at("rows", table, label), { label, value: Number(value) });
  const setResult = ({ side, margin, text }) =>
    set(at("results", Number(margin) ? `${side} by ${margin}` : side), text);
  const merge = ({ name, first, second }) =>
    set(
      ["merge", name],
      [...new Set([...(draft.get(["merge", name]) ?? []), first, second])].filter((old) => old !== name),
    );

  const sides = [
    ["success", "Success"],
    ["failure", "Failure"],
  ];
  return [
    form("set-dc", "Change this task's DC", input("Base DC", "value", "number"), setDc),
    form("set-row", "Change a table row", [choice("Row", "row", rows), input("Number", "value", "number")], setRow),
    form(
      "add-row",
      "Add a row or a named choice",
      [
        choice(
          "Table",
          "table",
          tables.map(([name, { label }]) => [name, label]),
        ),
        input("Label", "label"),
        input("Number", "value", "number"),
      ],
      addRow,
    ),
    form(
      "set-result",
      "Add a result",
      [choice("On", "side", sides), input("By at least", "margin", "number"), input("What happens", "text")],
      setResult,
    ),
    form(
      "merge",
      "Merge skills",
      [choice("Merge", "first", skills), choice("With", "second", skills), input("Into", "name")],
      merge,
    ),
    form("set-score", "Set the base of save scores", input("Added to the save bonus", "value", "number"), ({ value }) =>
      set(["saveScoreBase"], Number(value)),
    ),
  ];
}
