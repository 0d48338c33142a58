// The entry points of both packages, and every declaration that a programmer can reach from them.
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import ts from "typescript";
import { RULESETS } from "../lib/rulesets.ts";
import { TAGS } from "../lib/tags.ts";
import { block, groupBy, section, unique } from "./text.ts";

const require = createRequire(import.meta.url);

function entriesOf(name) {
  const folder = dirname(require.resolve(`${name}/package.json`));
  return Object.entries(require(`${name}/package.json`).exports).map(([key, target]) => {
    const file = join(folder, target.default ?? target);
    const isModule = file.endsWith(".js") && !key.startsWith("./dist/");
    return { name: name + key.slice(1), key, types: isModule && file.replace(/\.js$/, ".d.ts") };
  });
}

// Only the widgets and this site use the internal entries, and nothing in them is promised.
const core = entriesOf("@skillwright/core").filter(({ key }) => !key.startsWith("./internal"));
const widgets = entriesOf("@skillwright/widgets");
const program = ts.createProgram(
  [...core, ...widgets].flatMap(({ types }) => types || []),
  { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

const resolve = (symbol) => (symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol);
const isOurs = (node) => !node.getSourceFile().fileName.includes("/node_modules/");
const isInternal = (node) => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "internal");

function exportsOf({ types }) {
  const module = types && checker.getSymbolAtLocation(program.getSourceFile(types));
  return module ? checker.getExportsOfModule(module).toSorted((a, b) => (a.name < b.name ? -1 : 1)) : [];
}

const print = (node) =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\b(export|declare|readonly) |import\("[^"]*"\)\.|;$/g, "")
    .replace(/\s+/g, " ");

/** An interface or a class is flattened, so that moving a member to a parent changes nothing. */
function declarationOf(symbol) {
  const [node] = symbol.declarations;
  if (ts.isVariableDeclaration(node)) return { lines: [`const ${print(node)}`], nodes: [node] };
  if (!node.members) return { lines: symbol.declarations.map(print), nodes: symbol.declarations };
  const members = checker
    .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
    .map(({ declarations }) => declarations[0])
    .filter((member) => isOurs(member) && !isInternal(member));
  const parameters = node.typeParameters ?? [];
  const name = symbol.name + (parameters.length > 0 ? `<${parameters.map(print).join(", ")}>` : "");
  const heading = ts.isClassDeclaration(node)
    ? `class ${name} ${node.heritageClauses.map(print).join(" ").trim()}`
    : `interface ${name}`;
  return { lines: block(heading, members.map(print).sort()), nodes: [...parameters, ...members] };
}

/** Adds the types that a node names, and those that they name in turn. */
function reach(node, found) {
  const name = node.typeName ?? node.qualifier ?? node.exprName;
  const symbol = name && resolve(checker.getSymbolAtLocation(name));
  const isNew = symbol && !found.has(symbol) && !(symbol.flags & ts.SymbolFlags.TypeParameter);
  if (isNew && symbol.declarations.every(isOurs)) add(symbol, found);
  ts.forEachChild(node, (child) => void reach(child, found));
}

function add(symbol, found) {
  const { lines, nodes } = declarationOf(symbol);
  found.set(symbol, lines);
  for (const node of nodes) reach(node, found);
}

const namesOf = (entry) => exportsOf(entry).map(({ name }) => name);
const skillOf = ({ key }) => RULESETS.some(({ id }) => key.startsWith(`./${id}/`)) && key.split("/")[2];
const tagOf = ({ key }) => TAGS.find(({ tagName }) => key.replace(/\/class$/, "") === `./${tagName}`);

function skillEntries() {
  return [...groupBy(core.filter(skillOf), skillOf)]
    .flatMap(([skill, entries]) =>
      Array.from(
        groupBy(entries, (entry) => namesOf(entry).join(" ")),
        ([names, same]) => `${skill} [${same.map(({ key }) => key.split("/")[1]).join(" ")}]: ${names}`,
      ),
    )
    .sort();
}

const tagEntries = () =>
  Array.from(groupBy(widgets.filter(tagOf), tagOf).values(), (entries) => {
    const names = unique(entries.map((entry) => namesOf(entry).join(" ")));
    return `${entries.map(({ key }) => key.slice(1)).join(" ")}: ${names.join(" / ")}`;
  }).sort();

export function listExports() {
  const found = new Map();
  const exported = new Set();
  const entryLines = [...core, ...widgets]
    .filter((entry) => !skillOf(entry) && !tagOf(entry))
    .flatMap((entry) => {
      const all = exportsOf(entry);
      const own = all.filter(({ name }) => !TAGS.some((tag) => tag.name === name && entry.name.includes("widgets")));
      const lines = own.map(resolve).flatMap((symbol) => {
        if (exported.has(symbol)) return `${symbol.name}, as above`;
        exported.add(symbol);
        add(symbol, found);
        return found.get(symbol);
      });
      const classes = all.length - own.length === TAGS.length ? ["the class of every tag"] : [];
      return ["", ...block(entry.name, [...classes, ...lines])];
    });
  const unexported = [...found].filter(([symbol]) => !exported.has(symbol)).map(([, lines]) => lines.join("\n"));
  return [
    "Entry points and their exports. Members marked @internal are left out, and so is the word readonly.",
    ...entryLines,
    ...section(
      "Types that the above name, and no entry point exports. Only their shapes are promised.",
      unexported.sort(),
    ),
    ...section("@skillwright/core/<ruleset>/<skill>: a Skill, and Tasks typed as in rules.txt", skillEntries()),
    ...section("@skillwright/widgets/<tag>: a class with the properties in elements.txt", tagEntries()),
  ];
}
