// Installs the commit that is checked out. Changes that are not committed play no part.
import { existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { beforeAll, expect, test } from "vitest";
import { openBrowser } from "./browser.js";
import { importEach, isPromised, newConsumer, output, ROOT } from "./consumer.js";
import { checkBuiltScripts, checkContents, checkCore } from "./shared-checks.js";

const consumer = newConsumer();
const browser = openBrowser(consumer);

/** A folder of links to the machine's programs, without the checkout's tools or any other package manager. */
function pathWithOnlyNpm() {
  const folders = process.env.PATH.split(delimiter).filter((each) => existsSync(each) && !/node_modules/.test(each));
  const programs = new Map(
    folders.reverse().flatMap((each) => readdirSync(each).map((name) => [name, join(each, name)])),
  );
  const bin = join(consumer.folder, "bin");
  mkdirSync(bin);
  for (const [name, path] of programs)
    if (!/^(pnp|yarn|corepack|turbo|tsc$)/.test(name)) symlinkSync(path, join(bin, name));
  return bin;
}

beforeAll(async () => {
  const PATH = pathWithOnlyNpm();
  await expect(output("pnpm", ["--version"], consumer.folder, { PATH })).rejects.toThrow("ENOENT");
  const commit = await output("git", ["rev-parse", "HEAD"], ROOT);
  // A server's setting, under which package managers leave out the tools that the build needs.
  await consumer.install([`git+${pathToFileURL(join(ROOT, "."))}#${commit}`], { PATH, NODE_ENV: "production" });
});

checkContents(consumer, "skillwright", /^packages\/(core\/dist\/|widgets\/dist\/(?!modules\/))/);
checkCore(consumer, "skillwright");
checkBuiltScripts(consumer, browser, "skillwright", "packages/widgets/dist");

test("a bundler's TypeScript finds types for every promised entry point", async () => {
  const code = importEach(consumer.modules("skillwright").filter(isPromised));
  expect(await consumer.compile(code, { module: "preserve", lib: ["es2023"] })).toBe("");
});

test("a bundle of one skill runs, and leaves the other skills out", async () => {
  consumer.write(
    "one-skill.js",
    `import { check } from "skillwright"; import { leap } from "skillwright/srd30/jump";
    console.log(check(leap, { kind: "running" }, { bonus: 7 }).resolve({ die: 13 }).outcome.feet);`,
  );
  const bundle = await output("esbuild", ["one-skill.js", "--bundle"], consumer.folder);
  expect(bundle).not.toContain("srd30/climb.js");
  expect(await consumer.node(bundle)).toBe("15");
});
