// Reads the built declarations with the compiler, and prints each without its comments.
import ts from "typescript";
import { type EntryPoint, entryPointsOf } from "../lib/entry-points.ts";
import { block } from "./text.ts";

export const CORE = entryPointsOf("@skillwright/core");
export const WIDGETS = entryPointsOf("@skillwright/widgets");

const program = ts.createProgram(
  [...CORE, ...WIDGETS].flatMap(({ types }) => types ?? []),
  { module: ts.ModuleKind.NodeNext, strict: true, types: [] },
);
const checker = program.getTypeChecker();
const printer = ts.createPrinter({ removeComments: true });

interface Declaration {
  readonly lines: string[];
  /** The parts of it that may name other types. */
  readonly nodes: readonly ts.Node[];
}

export const resolve = (symbol: ts.Symbol): ts.Symbol =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;

const isOurs = (node: ts.Node): boolean => !node.getSourceFile().fileName.includes("/node_modules/");
const isInternal = (node: ts.Node): boolean => ts.getJSDocTags(node).some(({ tagName }) => tagName.text === "internal");

export function exportsOf({ types }: EntryPoint): ts.Symbol[] {
  const file = types && program.getSourceFile(types);
  const module = file && checker.getSymbolAtLocation(file);
  return module ? checker.getExportsOfModule(module).toSorted((a, b) => (a.name < b.name ? -1 : 1)) : [];
}

const print = (node: ts.Node): string =>
  printer
    .printNode(ts.EmitHint.Unspecified, node, node.getSourceFile())
    .replace(/\b(export|declare|readonly) |import\("[^"]*"\)\.|;$/g, "")
    .replace(/\s+/g, " ");

function nameAt(node: ts.Node): ts.EntityName | undefined {
  if (ts.isTypeReferenceNode(node)) return node.typeName;
  if (ts.isImportTypeNode(node)) return node.qualifier;
  return ts.isTypeQueryNode(node) ? node.exprName : undefined;
}

/** The project's own types and constants that a node names, at any depth. */
function namedIn(node: ts.Node): ts.Symbol[] {
  const name = nameAt(node);
  const found = name && checker.getSymbolAtLocation(name);
  const symbol = found && resolve(found);
  const isListed = symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter) && symbol.declarations?.every(isOurs);
  const named = isListed ? [symbol] : [];
  ts.forEachChild(node, (child) => void named.push(...namedIn(child)));
  return named;
}

/** Moving a member to a parent then changes nothing. */
function flattened(symbol: ts.Symbol, node: ts.InterfaceDeclaration | ts.ClassDeclaration): Declaration {
  const members = checker
    .getPropertiesOfType(checker.getDeclaredTypeOfSymbol(symbol))
    .flatMap(({ declarations }) => declarations?.[0] ?? [])
    .filter((member) => isOurs(member) && !isInternal(member));
  const parameters = node.typeParameters ?? [];
  const name = symbol.name + (parameters.length > 0 ? `<${parameters.map(print).join(", ")}>` : "");
  const parents = (node.heritageClauses ?? []).map(print).join(" ").trim();
  const heading = ts.isClassDeclaration(node) ? `class ${name} ${parents}` : `interface ${name}`;
  return { lines: block(heading, members.map(print).sort()), nodes: [...parameters, ...members] };
}

/** An alias that is worked out from something internal is listed as what it comes to. */
function workedOut(symbol: ts.Symbol): Declaration {
  const flags = ts.TypeFormatFlags.InTypeAlias | ts.TypeFormatFlags.NoTruncation;
  const type = checker.typeToString(checker.getDeclaredTypeOfSymbol(symbol), undefined, flags);
  return { lines: [`type ${symbol.name} = ${type}`], nodes: [] };
}

function declarationOf(symbol: ts.Symbol): Declaration {
  const nodes = symbol.declarations ?? [];
  const [node] = nodes;
  if (!node) throw new Error(`${symbol.name} is named, and never declared.`);
  if (ts.isVariableDeclaration(node)) return { lines: [`const ${print(node)}`], nodes: [node] };
  if (ts.isInterfaceDeclaration(node) || ts.isClassDeclaration(node)) return flattened(symbol, node);
  const namesInternal = namedIn(node).some(({ declarations }) => declarations?.some(isInternal));
  if (ts.isTypeAliasDeclaration(node) && namesInternal) return workedOut(symbol);
  return { lines: nodes.map(print), nodes };
}

/** Gives a symbol's lines. They go into `found`, with those of the types that it names, and that those name in turn. */
export function declare(symbol: ts.Symbol, found: Map<ts.Symbol, string[]>): string[] {
  const { lines, nodes } = declarationOf(symbol);
  found.set(symbol, lines);
  for (const named of nodes.flatMap(namedIn)) if (!found.has(named)) declare(named, found);
  return lines;
}
