import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { pack } from "../../scripts/pack.js";
import { openBrowser } from "./browser.js";
import { importEach, manifestIn, newConsumer, ROOT } from "./consumer.js";
import { checkFrameworks, lendReactTypes } from "./frameworks.js";
import { attw, publint } from "./linters.js";
import { checkBuiltScripts, checkContents, checkCore, placesOf } from "./shared-checks.js";

const CORE = "@skillwright/core";
const WIDGETS = "@skillwright/widgets";
const consumer = newConsumer();
const browser = openBrowser(consumer);
const tarballOf = (folder) => join(consumer.folder, `skillwright-${folder}.tgz`);

beforeAll(async () => {
  await consumer.install(pack(consumer.folder));
  lendReactTypes(consumer);
});

describe("the core", () => {
  checkContents(consumer, CORE, /^dist\/.*(\.js|\.d\.ts|\.js\.map|schema\.json)$/);
  checkCore(consumer, CORE);

  test("it depends on five small libraries, and no framework", () => {
    const { dependencies, peerDependencies } = consumer.manifest(CORE);
    const names = Object.keys({ ...dependencies, ...peerDependencies });
    expect(names).toEqual(["@rgrove/parse-xml", "jsonc-parser", "leven", "pure-rand", "valibot"]);
  });
});

describe("the widgets", () => {
  const built = /^(dist\/.*(\.js|\.d\.ts|\.js\.map)|dist\/(LICENSE\.md|OGL\.txt|NOTICES\.txt)|custom-elements\.json)$/;
  checkContents(consumer, WIDGETS, built);
  checkBuiltScripts(consumer, browser, WIDGETS, "dist");

  test("they ask for the core of their own version", () => {
    const { dependencies, version } = consumer.manifest(WIDGETS);
    expect(dependencies[CORE]).toBe(version);
  });

  test.each([
    `import "${WIDGETS}/jump-calculator";`,
    `import { JumpCalculator } from "${WIDGETS}/jump-calculator/class"; customElements.define("jump-calculator", JumpCalculator);`,
    `import "${WIDGETS}";`,
  ])("%s shows a widget, once bundled", async (code) => {
    expect(await browser.answerOnceBundled(code)).toContain("15 f");
  });

  test("strict TypeScript compiles every entry point, and refuses only the wrong property", async () => {
    const code = [
      'document.createElement("jump-calculator").kind = "flying";',
      'document.createElement("jump-calculator").kind = "running";',
      importEach(consumer.modules(WIDGETS)),
    ];
    const errors = await consumer.compile(code.join("\n"), { module: "preserve", lib: ["es2023", "dom"] });
    expect(placesOf(errors), errors).toEqual(["typed.ts:1"]);
  });
});

describe("in a framework", () => checkFrameworks(consumer, browser));

describe("in a project that has React 18's types", () => {
  const project = newConsumer();

  test("npm installs the widgets, and JSX takes their tags", async () => {
    await project.install(["@types/react@18"]);
    await project.install(["core", "widgets"].map(tarballOf));
    expect(project.manifest("@types/react").version).toMatch(/^18\./);
    const code = `import "${WIDGETS}/react";\n<jump-calculator kind="flying" />;\n<jump-calculator bonus={7} />;`;
    const options = { module: "preserve", jsx: "react-jsx", lib: ["es2023", "dom"], skipLibCheck: true };
    const errors = await project.compile(code, options, "typed.tsx");
    expect(placesOf(errors), errors).toEqual(["typed.tsx:2"]);
  });
});

describe.concurrent.each(["core", "widgets"])("the tarball of the %s", (folder) => {
  test("it asks for public access, which a scoped package lacks by default", () => {
    expect(consumer.manifest(`@skillwright/${folder}`).publishConfig).toEqual({ access: "public" });
  });

  test("publint has nothing to say", async () => {
    expect(await publint(tarballOf(folder))).toContain("All good!");
  });

  // attw takes minutes over every export, so that is `npm run test:every-export`. The compiler has read them all above.
  test("attw finds nothing wrong with an export from each folder", async () => {
    const exports = Object.entries(consumer.manifest(`@skillwright/${folder}`).exports);
    const onePerFolder = new Map(exports.map(([name, target]) => [dirname(target), name]));
    const report = await attw(tarballOf(folder), folder, [...onePerFolder.values()]);
    expect(report).toContain(`"@skillwright/${folder}/`);
  });
});

test("the root package, which a git URL installs, has the core's version, dependencies and entry points", () => {
  const root = manifestIn(ROOT);
  const core = consumer.manifest(CORE);
  expect([root.version, root.dependencies]).toEqual([core.version, core.dependencies]);
  expect(Object.keys(root.exports).filter((name) => !name.startsWith("./dist/"))).toEqual(Object.keys(core.exports));
});
