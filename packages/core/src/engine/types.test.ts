import { fileURLToPath } from "node:url";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";

const PREAMBLE = 'import { check } from "../index.ts"; import { leap } from "../srd30/jump.ts";';
const RIGHT = `const attempt = check(leap, { kind: "running", distanceFeet: 15, checkModifier: 2 }, { bonus: 7 });
  const { outcome } = attempt.resolve({ die: 13 });
  export const read: [number, boolean] = [outcome.feet, outcome.capped];`;
const WRONG = [
  ["an unknown input", "check(leap, { distance: 15 });", /'distance' does not exist/],
  ["an input of the wrong type", 'check(leap, { distanceFeet: "15" });', /'string' is not assignable to type 'number/],
  ["an unknown choice", 'check(leap, { kind: "flying" });', /"flying".* is not assignable/],
  ["an unknown outcome field", "check(leap).resolve({ die: 13 }).outcome.meters;", /'meters' does not exist/],
  ["an unknown actor field", "check(leap, {}, { height: 72 });", /'height' does not exist/],
];

const pathOf = (relative) => fileURLToPath(new URL(relative, import.meta.url)).replaceAll("\\", "/");
const snippets = [RIGHT, ...WRONG.map(([, code]) => code)];
const files = snippets.map((_, index) => pathOf(`snippet-${index}.ts`));
let program: ts.Program;

// One program holds every snippet, in memory, under the package's own options.
beforeAll(() => {
  const configFile = pathOf("../../tsconfig.json");
  const { config } = ts.readConfigFile(configFile, ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, pathOf("../../"));
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => (files.includes(file) ? PREAMBLE + snippets[files.indexOf(file)] : ts.sys.readFile(file));
  program = ts.createProgram(files, options, host);
}, 60_000);

function errorsIn(code) {
  const source = program.getSourceFile(files[snippets.indexOf(code)]);
  const diagnostics = [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)];
  return diagnostics.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, " "));
}

test("a right use of a typed task compiles", { timeout: 60_000 }, () => {
  expect(errorsIn(RIGHT)).toEqual([]);
});

test.each(WRONG)("%s does not compile", (_, code, message) => {
  expect(errorsIn(code)).toEqual([expect.stringMatching(message)]);
});
