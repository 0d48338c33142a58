// Writes TypeDoc's own pages into the folder given, for every entry point that a programmer may import.
import { join } from "node:path";
import {
  Application,
  Converter,
  type DefaultThemeRenderContext,
  DocumentReflection,
  JSX,
  type ProjectReflection,
  ReflectionKind,
  Renderer,
  TSConfigReader,
  type TypeDocOptions,
} from "typedoc";
import { entryPointsOf, skillOf } from "../entry-points.ts";
import { skillImportPage } from "./skill-imports.ts";
import { NOT_IMPORTABLE, tidyUnexportedTypes } from "./unexported.ts";

/** A priority among TypeDoc's own listeners: after it copies inherited comments, and before it lists each page's contents. */
const BEFORE_GROUPING = -50;
const SCOPE = "@skillwright/";

/** Each file of declarations, and the name that it is imported by. The skills' own entries are documents. */
const IMPORT_NAMES = new Map([
  ...entryPointsOf("@skillwright/core").flatMap((entry) =>
    entry.types && !skillOf(entry) ? [[entry.types, entry.name] as const] : [],
  ),
  [join(import.meta.dirname, "widgets.d.ts"), "@skillwright/widgets"],
]);

const OPTIONS: TypeDocOptions = {
  name: "Skillwright API",
  readme: "lib/api/front.md",
  entryPoints: [...IMPORT_NAMES.keys()],
  tsconfig: "tsconfig.typedoc.json",
  skipErrorChecking: true,
  plugin: ["typedoc-plugin-missing-exports"],
  excludeInternal: true,
  excludeExternals: true,
  groupOrder: ["Functions", "Variables", "Classes", "Interfaces", "Type Aliases", "*"],
  validation: { notDocumented: true, notExported: true, invalidLink: true },
  requiredToBeDocumented: ["Variable", "Function", "Class", "Interface", "TypeAlias"],
  packagesRequiringDocumentation: ["@skillwright/core", "@skillwright/widgets"],
  navigation: { includeFolders: false },
  useFirstParagraphOfCommentAsSummary: true,
  searchInDocuments: true,
  disableSources: true,
  includeHierarchySummary: false,
  highlightLanguages: ["javascript"],
  lightHighlightTheme: "github-light-high-contrast",
  darkHighlightTheme: "github-dark-high-contrast",
  visibilityFilters: {},
  hideGenerator: true,
  githubPages: false,
  logLevel: "Warn",
};

const WAYS_BACK = { Skillwright: "../", "The core's manual": "../manual/core/", Stability: "../manual/stability/" };

function siteHead({ relativeURL }: DefaultThemeRenderContext): JSX.Element {
  return JSX.createElement(
    JSX.Fragment,
    null,
    JSX.createElement("link", { rel: "icon", href: relativeURL("../assets/die.svg") }),
    JSX.createElement("link", { rel: "stylesheet", href: relativeURL("../assets/api.css") }),
  );
}

function siteLinks({ relativeURL }: DefaultThemeRenderContext): JSX.Element {
  const links = Object.entries(WAYS_BACK).map(([text, path]) =>
    JSX.createElement("a", { href: relativeURL(path) }, text),
  );
  return JSX.createElement("nav", { class: "site-links", "aria-label": "Site" }, links);
}

/** The scope comes only once each page has its file name. It would start with "_" there, which some hosts hide. */
function nameModules({ converter, renderer }: Application): void {
  converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    if (!reflection.kindOf(ReflectionKind.Module)) return;
    const file = context.getSymbolFromReflection(reflection)?.valueDeclaration?.getSourceFile().fileName;
    const importName = file && IMPORT_NAMES.get(join(file));
    reflection.name = importName ? importName.slice(SCOPE.length) : NOT_IMPORTABLE;
  });
  renderer.on(Renderer.EVENT_BEGIN, ({ project }) => {
    for (const module of project.children ?? []) module.name = SCOPE + module.name;
  });
}

const SKILL_PAGES = await Promise.all(
  entryPointsOf("@skillwright/core")
    .filter(skillOf)
    .map(async (entry) => ({ entry, text: await skillImportPage(entry) })),
);

/** Each goes under its ruleset's module. */
function addSkillPages(project: ProjectReflection): void {
  for (const { entry, text } of SKILL_PAGES) {
    const module = project.children?.find(({ name }) => entry.name === `${SCOPE}${name}/${skillOf(entry)}`);
    if (!module) throw new Error(`${entry.name} has no ruleset's module.`);
    const name = entry.key.slice("./".length);
    const page = new DocumentReflection(name, module, [{ kind: "text", text }], { group: "One skill alone" });
    project.registerReflection(page, undefined, undefined);
    module.addChild(page);
  }
}

const [folder = "_site/api"] = process.argv.slice(2);
const typedoc = await Application.bootstrapWithPlugins(OPTIONS, [new TSConfigReader()]);
nameModules(typedoc);
typedoc.converter.on(Converter.EVENT_RESOLVE_END, ({ project }) => tidyUnexportedTypes(project), BEFORE_GROUPING);
typedoc.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => addSkillPages(project));
typedoc.renderer.hooks.on("head.end", siteHead);
typedoc.renderer.hooks.on("content.begin", siteLinks);
const project = await typedoc.convert();
if (project) {
  // TypeDoc reports an undefined type only where it is of the project's own package.
  project.packageName = "@skillwright/core";
  typedoc.validate(project);
  await typedoc.generateDocs(project, folder);
}
// Any warning fails the build, such as one of an export with no comment.
if (typedoc.logger.hasErrors() || typedoc.logger.hasWarnings()) process.exitCode = 1;
