// What must hold however Skillwright was installed.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { importEach, isPromised } from "./consumer.js";

const PAPERS = ["LICENSE.md", "OGL.txt", "README.md", "package.json"];
const FOR_DEVELOPMENT = /(^|[/.-])(tests?|testing|bench|fixtures?)[/.-]/;
/** Their maps start with a library, and a part's map leaves its sources to the classic script's. */
const BUNDLED = /dist\/(skillwright\.js|autoload\.js|parts\/)/;

/** `built` matches every file but the README, the licences and the manifest. */
export function checkContents(consumer, name, built) {
  test(`${name} holds built files, a README and the licences, and nothing else`, () => {
    const files = consumer.files(name);
    expect(files.filter((file) => !built.test(file)).sort()).toEqual(PAPERS);
    expect(files.filter((file) => FOR_DEVELOPMENT.test(file))).toEqual([]);
  });

  test(`each export of ${name} is one file that is there`, () => {
    const targets = Object.values(consumer.manifest(name).exports);
    expect(targets.filter((target) => !existsSync(consumer.installed(name, target)))).toEqual([]);
  });

  test(`each source map of ${name} is there, and a module's has its TypeScript inside`, () => {
    const maps = consumer
      .files(name)
      .filter((file) => file.endsWith(".js"))
      .flatMap((file) => {
        const link = /^\/\/# sourceMappingURL=(.+)/m.exec(readFileSync(consumer.installed(name, file), "utf8"));
        const map = link && JSON.parse(readFileSync(consumer.installed(name, join(dirname(file), link[1])), "utf8"));
        return map && !BUNDLED.test(file) ? map : [];
      });
    expect(maps.length).toBeGreaterThan(100);
    expect(maps.filter((map) => !map.sources[0].endsWith(".ts") || !map.sourcesContent?.[0])).toEqual([]);
  });
}

export function checkCore(consumer, name) {
  const imports = `import { check } from "${name}"; import { leap } from "${name}/srd30/jump";`;
  const modules = () => consumer.modules(name).filter((module) => !module.includes("/dist/"));

  test("plain Node loads every entry point and runs a check", async () => {
    const printed = await consumer.node(`${imports}${importEach(modules())}
      const attempt = check(leap, { kind: "running" }, { bonus: 7, speed: 30, heightInches: 72 });
      console.log(attempt.resolve({ die: 13 }).outcome.feet);`);
    expect(printed).toBe("15");
  });

  test("house rules work in a bundle for Node", async () => {
    const contents = `import { loadHouseRules } from "${name}/house-rules";
      console.log(loadHouseRules('{ "format": 1, "name": "Greyfen", "extends": "srd35", }').name);`;
    const stdin = { contents, resolveDir: consumer.folder };
    const { outputFiles } = await build({ stdin, bundle: true, platform: "node", format: "esm", write: false });
    expect(await consumer.node(outputFiles[0].text)).toBe("Greyfen");
  });

  test("a stack trace names the TypeScript source", async () => {
    await expect(consumer.node(`${imports} check(leap, { kind: "flying" });`)).rejects.toThrow(
      /src.engine.\S+\.ts:\d+/,
    );
  });

  test("a file that is not exported cannot be imported", async () => {
    const hidden = consumer.files(name).find((file) => file.endsWith("engine/check.js"));
    await expect(consumer.node(`import "${name}/${hidden}";`)).rejects.toThrow("ERR_PACKAGE_PATH_NOT_EXPORTED");
  });

  test("strict TypeScript without the DOM compiles every promised entry point, and refuses only the wrong inputs", async () => {
    const code = [
      imports,
      'check(leap, { kind: "flying" });',
      "check(leap, { distance: 15 });",
      'check(leap, {}, { bonus: "7" });',
      "document.title;",
      'export const feet: number = check(leap, { kind: "running" }, { bonus: 7 }).resolve({ die: 13 }).outcome.feet;',
      importEach(modules().filter(isPromised)),
    ];
    const errors = await consumer.compile(code.join("\n"), { module: "nodenext", lib: ["es2023"] });
    expect(placesOf(errors), errors).toEqual(["typed.ts:2", "typed.ts:3", "typed.ts:4", "typed.ts:5"]);
  });

  test("a strict TypeScript program reads a check from a sentence, and applies a condition", async () => {
    const code = `
      import { type Actor, check, parseCheck } from "${name}";
      import { srd35 } from "${name}/srd35";
      const { task, inputs, actor, take, unread } = parseCheck(srd35, "climb a brick wall +7 take 10");
      if (!task) throw new Error("No task fits.");
      const shaken: Actor = { ...actor, affectedBy: ["shaken"] };
      const { dc, bonus, odds } = check(task, inputs, shaken);
      export const answer = { take, unread, dc: dc?.total, bonus: bonus.total, chance: odds().success };
      // @ts-expect-error: it takes a list.
      export const wrong: Actor = { affectedBy: "shaken" };`;
    expect(await consumer.compile(code, { module: "nodenext", lib: ["es2023"], noEmit: false })).toBe("");
    const printed = await consumer.node('import { answer } from "./typed.js"; console.log(JSON.stringify(answer));');
    // A brick wall is DC 25 and being shaken costs 2, so only a 20 succeeds.
    expect(JSON.parse(printed)).toEqual({ take: 10, unread: [], dc: 25, bonus: 5, chance: 0.05 });
  });
}

/** Where each of the compiler's errors is, as file:line. */
export const placesOf = (errors) =>
  errors.match(/^.*error TS\d+/gm)?.map((error) => error.replace(/\((\d+),.*/, ":$1")) ?? [];

/** `dist` is where the built scripts lie in the package. */
export function checkBuiltScripts(consumer, browser, name, dist) {
  test("the built scripts come with their licences", () => {
    const licences = ["LICENSE.md", "NOTICES.txt", "OGL.txt"].map((file) => `${dist}/${file}`);
    expect(consumer.files(name)).toEqual(expect.arrayContaining(licences));
  });

  test.each([
    `<script src="node_modules/${name}/${dist}/skillwright.js"></script>`,
    `<script type="module" src="node_modules/${name}/${dist}/autoload.js"></script>`,
  ])("%s shows a widget", async (script) => {
    expect(await browser.answerWith(script)).toContain("15 f");
  });

  test("a server can import both built scripts, which then do nothing", async () => {
    const imports = `import "${name}/dist/skillwright.js"; import "${name}/dist/autoload.js";`;
    expect(await consumer.node(`${imports} console.log(typeof customElements);`)).toBe("undefined");
  });

  test("a bundler keeps the classic script", async () => {
    expect(await browser.answerOnceBundled(`import "${name}/dist/skillwright.js";`)).toContain("15 f");
  });
}
