import { ACTOR_FIELD_NAMES, isActingField } from "../character/actor-fields.ts";
import { quote } from "../engine/input-error.ts";
import { type ChoiceInput, flag, type Input, type Inputs, number } from "../engine/inputs.ts";
import { toKebabCase, toName } from "../engine/names.ts";
import { describeRange } from "../engine/require.ts";
import { capitalized } from "../engine/wording.ts";
import type { InputEntry, Table } from "./format.ts";
import { finderOf, findName, squash } from "./names.ts";
import { choiceOf } from "./phrases.ts";
import type { Path } from "./problem.ts";
import type { Report } from "./report.ts";
import { readRows } from "./rows.ts";

const USUAL_MAX = 1000;

// An input becomes an attribute and a property of a widget, beside these.
const WIDGET_NAMES =
  "die opponentDie opponentBonus opponentNpc specialty task skill ruleset houseRules units locked conceal member inputs actor";
const HTML_NAMES = [
  "id title hidden style class lang dir slot part role is inert nonce popover translate draggable spellcheck autofocus",
  "accessKey tabIndex contentEditable inputMode enterKeyHint className dataset attributes children prefix",
  "focus blur click animate remove append prepend before after matches closest scroll",
  "constructor prototype toString toLocaleString valueOf hasOwnProperty isPrototypeOf propertyIsEnumerable",
].join(" ");
/** Event handlers such as "onclick", and the attributes that start with "data-" or "aria-". */
const HTML_PATTERN = /^(on[a-z]{3,}$|(data|aria)[A-Z])/;

/** A file cannot say that an input is personal, so one that is named like the book's tools, gear or mounts is. */
const PERSONAL_NAME =
  /^(tools|kit|\w+Kit|magnifyingGlass|merchantsScale|masterworkInstrument|militarySaddle|silkRope|gearPounds|unfamiliarMagic|mount)$/;

const KEYS_BY_KIND = {
  flag: ["min", "max", "unit", "rows"],
  choice: ["min", "max", "unit"],
  number: ["upToCharacter"],
} as const;

/** These came to some tasks after format 1, so a stored file may have its own under the same name. */
const LATER_INPUTS = ["goal", "landscape", "nearShadow", "prosperousCity", "shortRunUp"];

/** The file's own then stands beside the book's, as "houseGoal". */
function nameBesideTheBooks(name: string): string {
  const later = findName(LATER_INPUTS, name);
  return later ? `house${capitalized(later)}` : name;
}

/** The name of one of a task's inputs, however it is spelt. */
export function findInput(inputs: Inputs, name: string, path: Path, report: Report): string | undefined {
  const found = findName(Object.keys(inputs), nameBesideTheBooks(name)) ?? findName(Object.keys(inputs), name);
  if (found) return found;
  const known = Object.entries(inputs).map(([id, { label }]) => ({ id, label }));
  if (known.length === 0) return report.add(path, "A skill's own bonus has no inputs. Put this term in a task.");
  // An input with a mistake of its own has been reported already.
  if (report.lacks(...path.slice(0, 2), "inputs", name)) return void report.drop(path);
  return void report.unknown(path, name, "an input of this task", () => known, 'To add one, put it under "inputs".');
}

/** "Wave height" becomes "waveHeight". */
export function inputName(key: string): string {
  const words = toKebabCase(key.replace(/[A-Z]{2,}/g, (caps) => caps[0] + caps.slice(1).toLowerCase())).split(/[ _-]+/);
  return words
    .filter(Boolean)
    .join("-")
    .replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** What a name already stands for on a widget. */
function otherMeaning(name: string): string | undefined {
  if (findName(ACTOR_FIELD_NAMES.filter(isActingField), name)) return "a field of the character";
  if (findName(WIDGET_NAMES.split(" "), name)) return "one of a widget's own settings";
  if (findName(HTML_NAMES.split(" "), name) || HTML_PATTERN.test(name)) return "a name that web pages use";
  return undefined;
}

function whyUnusable(name: string, taken: (name: string) => unknown): string | undefined {
  if (!/^[a-z][a-zA-Z0-9]{0,59}$/.test(name))
    return 'Use a few words of plain letters, and put anything else in its "label".';
  if (taken(name)) return 'The task already has it. Give it "rows", or pick another name.';
  const clash = otherMeaning(name);
  return clash ? `It is ${clash}. Pick another name, and put this word in its "label".` : undefined;
}

function readInput(key: string, entry: InputEntry, path: Path, report: Report): Input | undefined {
  const { kind, hint, upToCharacter, min = 0, max = USUAL_MAX, unit, default: usual } = entry;
  const label = entry.label ?? (key.includes(" ") ? key : toName(toKebabCase(inputName(key))));
  const extras = {
    ...(hint && { hint }),
    ...(upToCharacter && { upToCharacter }),
    ...(PERSONAL_NAME.test(inputName(key)) && { personal: true }),
  };
  const refuseDefault = (allowed: string): undefined =>
    report.add([...path, "default"], `"default" cannot be ${JSON.stringify(usual)}. Use ${allowed}.`);
  for (const other of KEYS_BY_KIND[kind]) {
    if (entry[other] !== undefined) report.add([...path, other], `"${other}" does nothing on a ${kind}. Leave it out.`);
  }
  if (kind === "flag") {
    if (usual !== undefined && typeof usual !== "boolean") refuseDefault("true or false");
    return flag(label, { ...extras, default: usual === true });
  }

  if (min > max) return report.add(path, `"min" is ${min}, which is above the "max" of ${max}.`);
  const numeric = number(label, { ...extras, min, max, ...(unit && { unit }) });
  const emptyChoice: ChoiceInput = { kind: "choice", label, ...extras, default: "", rows: [] };
  const changes = readRows(entry.rows ?? {}, key, kind === "number" ? numeric : emptyChoice, [...path, "rows"], report);
  const rows = Object.entries(changes).flatMap(([id, row]) => (row ? { id, label: id, ...row } : []));
  if (kind === "number") {
    const start = usual ?? Math.min(Math.max(0, min), max);
    if (typeof start !== "number" || start < min || start > max) refuseDefault(describeRange({ min, max }));
    return { ...numeric, default: Number(start), ...(rows.length > 0 && { rows }) };
  }
  if (!rows[0]) {
    return report.lacks(...path)
      ? undefined
      : report.add(path, 'A choice needs "rows", as in { "Calm": 0, "Storm": 10 }.');
  }
  const start = usual === undefined ? rows[0] : finderOf(rows, ({ id }) => id)(String(usual));
  if (!start) refuseDefault(choiceOf(rows.map(({ id }) => id)));
  return { ...emptyChoice, rows, default: (start ?? rows[0]).id };
}

/** The inputs that a file adds to a task. */
export function readNewInputs(
  entries: Table<InputEntry>,
  existing: Inputs,
  path: Path,
  report: Report,
): Record<string, Input> {
  const inputs: Record<string, Input> = {};
  const taken = new Set(Object.keys(existing).map(squash));
  for (const [key, entry] of Object.entries(entries)) {
    const here = [...path, key];
    const name = taken.has(squash(key)) ? nameBesideTheBooks(inputName(key)) : inputName(key);
    const fault = whyUnusable(name, (each) => taken.has(squash(each)));
    if (fault) report.add(here, `${quote(key)} cannot name an input. ${fault}`);
    const input = readInput(key, entry, here, report);
    if (input && !fault) inputs[name] = input;
  }
  return inputs;
}
