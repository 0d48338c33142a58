// The manual's page on the core, as a programmer meets it in an editor with strict TypeScript.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { knownLands } from "@skillwright/core/known-lands";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import ts from "typescript";
import { expect, test } from "vitest";

const page = readFileSync(new URL("../../../docs/core.md", import.meta.url), "utf8");
const examples = [...page.matchAll(/^```[jt]s\n(.*?)^```/gms)].map(([, code]) => code);

const PROBE = `
import type { Ruleset } from "@skillwright/core";
import { loadHouseRules } from "@skillwright/core/house-rules";
import { knownLands } from "@skillwright/core/known-lands";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
const ours = loadHouseRules("{}");
const all: Ruleset[] = [srd30, srd35, knownLands, ours];
srd30.task(""), srd35.task(""), knownLands.task(""), ours.task(""), srd35.task(String(all));`;

const pathOf = (name) => fileURLToPath(new URL(`${name}.ts`, import.meta.url)).replaceAll("\\", "/");
const files = new Map(
  [...examples.entries(), ["probe", PROBE], ["wrong", "export const [first] = [1].slice(); first.toFixed();"]].map(
    ([name, code]) => [pathOf(name), code],
  ),
);
const readFile = (path) => files.get(path) ?? ts.sys.readFile(path);

const editor = ts.createLanguageService({
  ...ts.sys,
  useCaseSensitiveFileNames: () => true,
  readFile,
  fileExists: (path) => files.has(path) || ts.sys.fileExists(path),
  getScriptFileNames: () => [...files.keys()],
  getScriptVersion: () => "1",
  getScriptSnapshot: (path) => ts.ScriptSnapshot.fromString(readFile(path) ?? ""),
  getDefaultLibFileName: ts.getDefaultLibFilePath,
  getCompilationSettings: () => ({
    strict: true,
    noUncheckedIndexedAccess: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2022,
    types: [],
  }),
});

const errorsIn = (name) =>
  [...editor.getSyntacticDiagnostics(pathOf(name)), ...editor.getSemanticDiagnostics(pathOf(name))].map(
    ({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "),
  );

test("every example compiles", () => {
  expect(errorsIn("wrong")).toEqual(["'first' is possibly 'undefined'."]);
  expect(examples.length).toBeGreaterThan(0);
  expect(examples.flatMap((_, index) => errorsIn(index).map((error) => `${index + 1}: ${error}`))).toEqual([]);
});

function completionsFor(name) {
  const call = `${name}.task("`;
  const { entries } = editor.getCompletionsAtPosition(pathOf("probe"), PROBE.indexOf(call) + call.length);
  return entries.map((entry) => entry.name);
}

test("an editor completes each ruleset's own task ids, and any string is accepted", () => {
  for (const [name, { tasks }] of Object.entries({ srd30, srd35, knownLands })) {
    expect(completionsFor(name).sort()).toEqual(tasks.map(({ id }) => id).sort());
  }
  expect(completionsFor("ours")).toContain("open-lock.open");
  expect(errorsIn("probe")).toEqual([]);
});
