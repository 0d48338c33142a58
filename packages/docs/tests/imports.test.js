// Holds the direction of imports that ARCHITECTURE.md draws. Tests and their helpers may import anything.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import ts from "typescript";
import { expect, test } from "vitest";

const PACKAGES = new URL("../../", import.meta.url);

const CHARACTER = ["core/src/engine", "core/src/character"];
const CHECKS = [...CHARACTER, "core/src/checks"];
const SHARED_RULES = [...CHARACTER, "core/src/common"];
const EDITIONS = ["core/src/srd30", "core/src/srd35"];
const LAYERS = [...SHARED_RULES, "core/src/layers"];

/** Each folder may import those before it, and whatever lies `beneath` them all. */
const inOrder = (parent, folders, beneath) =>
  folders.map((folder, place) => [
    `${parent}/${folder}`,
    [...beneath, ...folders.slice(0, place).map((each) => `${parent}/${each}`)],
  ]);

/** These name the tags, the skills and the tasks, and import nothing. The rest of what is generated starts a build. */
const LISTS = ["generated/tags.ts", "generated/skills.ts", "generated/tasks.ts"];
const inWidgets = (...folders) => ["@skillwright/core", ...[...LISTS, ...folders].map((each) => `widgets/src/${each}`)];
const STORES = ["base", "storage", "party", "stores"];
const VIEWS = [
  "form",
  "people",
  "help",
  "check",
  "rolls",
  "editor",
  "calculator",
  "table",
  "sentence",
  "total",
  "scenes",
  "sheet",
  "screen",
  "roster",
];
const TEMPLATES = ["styles", "parts", "check", "party", "screen", "cards"];

const WIDGETS = Object.fromEntries([
  ...inOrder("widgets/src", [...STORES, "loading"], inWidgets()),
  ...inOrder("widgets/src/views", VIEWS, inWidgets(...STORES)),
  ...inOrder("widgets/src/templates", TEMPLATES, inWidgets(...STORES, "loading", "views")),
  ["widgets/src/elements", inWidgets(...STORES, "loading", "views", "templates")],
  ["widgets/src/page", inWidgets("base", "party/address.ts", "loading")],
  ["widgets/src/describe", inWidgets(...STORES, "views")],
  ...LISTS.map((file) => [`widgets/src/${file}`, []]),
  ["widgets/src/generated", ["@skillwright/core", "widgets/src"]],
  ["widgets/src/entries", ["@skillwright/core", "widgets/src"]],
]);

/** What the files under a path may import from outside it. The first path that fits a file decides. */
const MAY_IMPORT = {
  "core/src/engine": [],
  "core/src/character": CHARACTER,
  "core/src/checks": CHARACTER,
  "core/src/reading": CHARACTER,
  "core/src/text": [...CHECKS, "core/src/reading"],
  "core/src/tables": CHECKS,
  "core/src/requests": [...CHECKS, "core/src/text", "core/src/reading"],
  "core/src/prose": [...CHARACTER, "core/src/text", "core/src/reading"],
  "core/src/stat-block": [...CHECKS, "core/src/reading"],
  "core/src/common": CHARACTER,
  "core/src/advice": [...SHARED_RULES, "core/src/checks"],
  "core/src/scenes": [...SHARED_RULES, "core/src/checks"],
  "core/src/srd30": SHARED_RULES,
  "core/src/srd35": SHARED_RULES,
  "core/src/layers": CHARACTER,
  // Only the entry points load a whole edition, so that one layered skill, or a file's reader, loads alone.
  "core/src/known-lands/index.ts": [...LAYERS, "core/src/known-lands", "core/src/srd35"],
  "core/src/known-lands/over-30.ts": [...LAYERS, "core/src/known-lands", "core/src/srd30"],
  "core/src/known-lands": LAYERS,
  "core/src/house-rules/index.ts": [...LAYERS, ...EDITIONS, "core/src/known-lands", "core/src/house-rules"],
  "core/src/house-rules": [...LAYERS, "core/src/checks", "core/src/text", "core/src/rulesets.ts"],
  "core/src/rulesets.ts": [],
  "core/src/build-ruleset.ts": [...LAYERS, ...EDITIONS, "core/src/known-lands", "core/src/rulesets.ts"],
  "core/src/index.ts": [...CHECKS, "core/src/advice", "core/src/requests", "core/src/text"],
  "core/src/internal.ts": [
    ...CHECKS,
    "core/src/advice",
    "core/src/reading",
    "core/src/scenes/limits.ts",
    "core/src/text",
    "core/src/tables",
    "core/src/rulesets.ts",
  ],
  ...WIDGETS,
  "docs/client": ["docs/lib", "@skillwright/core", "@skillwright/widgets"],
  "docs/lib": ["docs/client", "../scripts", "@skillwright/core", "@skillwright/widgets"],
};

const isUnder = (path, folder) => `${path}/`.startsWith(`${folder}/`);

/** Each import, as [file, target]. */
const ALL_IMPORTS = ["core/src", "widgets/src", "docs/client", "docs/lib"]
  .flatMap((folder) =>
    readdirSync(new URL(folder, PACKAGES), { recursive: true }).map(
      (name) => `${folder}/${name.replaceAll("\\", "/")}`,
    ),
  )
  .filter((file) => /\.[jt]s$/.test(file) && !/\.test\.|\/testing\//.test(file))
  .flatMap((file) =>
    ts
      .preProcessFile(readFileSync(new URL(file, PACKAGES), "utf8"))
      .importedFiles.map(({ fileName }) => [
        file,
        fileName.startsWith(".") ? posix.join(file, "..", fileName) : fileName,
      ]),
  );

const IMPORTS = ALL_IMPORTS.filter(([, target]) => /^(core|widgets|docs|\.\.|@skillwright)\//.test(target));

const describeImports = (imports) => imports.map((pair) => pair.join(" imports "));

test("imports run one way", () => {
  const wrong = IMPORTS.filter(([file, target]) => {
    const home = Object.keys(MAY_IMPORT).find((path) => isUnder(file, path));
    return !home || ![home, ...MAY_IMPORT[home]].some((path) => isUnder(target, path));
  });
  expect(IMPORTS.length).toBeGreaterThan(0);
  expect(describeImports(wrong)).toEqual([]);
});

test("only its edition's list imports a skill, so that each loads alone", () => {
  const skills = [srd30, srd35].flatMap(({ id, skills }) => skills.map((skill) => `core/src/${id}/${skill.id}.ts`));
  const wrong = IMPORTS.filter(([file, target]) => skills.includes(target) && !file.endsWith("/skills.generated.ts"));
  expect(describeImports(wrong)).toEqual([]);
});

test("no view or store knows Lit", () => {
  const pure = [...STORES, "views", "describe"].map((folder) => `widgets/src/${folder}`);
  const wrong = ALL_IMPORTS.filter(
    ([file, target]) => /^@?lit\b/.test(target) && pure.some((each) => isUnder(file, each)),
  );
  expect(describeImports(wrong)).toEqual([]);
});

test("no file of the widgets imports itself, however far round", () => {
  const targetsOf = (file) => IMPORTS.flatMap(([each, target]) => (each === file ? target : []));
  const cleared = new Set();
  const visit = (file, path) => {
    expect(path, file).not.toContain(file);
    if (!cleared.has(file)) for (const target of targetsOf(file)) visit(target, [...path, file]);
    cleared.add(file);
  };
  for (const [file] of IMPORTS) if (isUnder(file, "widgets/src")) visit(file, []);
});
