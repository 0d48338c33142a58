import { execFile } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import { afterAll } from "vitest";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
export const manifestIn = (...path) => JSON.parse(readFileSync(join(...path, "package.json"), "utf8"));

// The test's own package manager leaves settings behind, and a search path that reaches the checkout's modules.
const USERS_ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(?!config_registry)|pnpm_|NODE_PATH$|NODE_ENV$|INIT_CWD$)/.test(name),
  ),
);

/** Resolves to what a command printed, and rejects with the same if it fails. */
export const output = (command, args, cwd, env = {}) =>
  new Promise((resolve, reject) => {
    const options = { cwd, env: { ...USERS_ENV, ...env }, maxBuffer: 1e8, shell: process.platform === "win32" };
    execFile(command, args, options, (error, stdout) =>
      error ? reject(new Error(stripVTControlCharacters(error.message + stdout))) : resolve(stdout.trim()),
    );
  });

/** An empty project outside the checkout, removed after the file's tests. */
export function newConsumer() {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "skillwright-consumer-")));
  afterAll(() => rmSync(folder, { recursive: true }));
  const write = (name, text) => writeFileSync(join(folder, name), text);
  const installed = (name, path = "") => join(folder, "node_modules", name, path);
  const manifest = (name) => manifestIn(installed(name));
  write("package.json", '{ "private": true, "type": "module" }');

  return {
    folder,
    write,
    installed,
    manifest,
    install: (specs, env) =>
      output("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund", ...specs], folder, env),
    files: (name) =>
      readdirSync(installed(name), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => relative(installed(name), join(entry.parentPath, entry.name)).replaceAll("\\", "/")),
    /** Every module that a package exports, as it would be imported. */
    modules: (name) =>
      Object.keys(manifest(name).exports)
        .filter((path) => !path.endsWith(".json"))
        .map((path) => name + path.slice(1)),
    node(code) {
      write("run.js", code);
      return output("node", ["--enable-source-maps", "run.js"], folder);
    },
    /** Resolves to the compiler's errors. It checks the packages' own declarations too. */
    compile(code, options, file = "typed.ts") {
      const compilerOptions = { strict: true, skipLibCheck: false, noEmit: true, types: [], ...options };
      write(file, code);
      write("tsconfig.json", JSON.stringify({ compilerOptions, files: [file] }));
      return output("tsc", ["--pretty", "false"], folder).catch(({ message }) => message);
    },
  };
}

export const importEach = (modules) =>
  modules.map((name, index) => `export * as module${index} from "${name}";`).join("\n");

/** The workbench's internal entry is not promised, and names valibot's types, which need the DOM's Blob and File. */
export const isPromised = (entry) => !/\/internal(\/|$)/.test(entry);
