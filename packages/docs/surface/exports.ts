// The entry points of both packages, and every declaration that a programmer can reach from them.
import type ts from "typescript";
import { type EntryPoint, skillOf } from "../lib/entry-points.ts";
import { TAGS, type Tag } from "../lib/tags.ts";
import { CORE, declare, exportsOf, resolve, WIDGETS } from "./declarations.ts";
import { block, groupBy, section, unique } from "./text.ts";

const namesOf = (entry: EntryPoint): string[] => exportsOf(entry).map(({ name }) => name);
const tagOf = ({ key }: EntryPoint): Tag | undefined =>
  TAGS.find(({ tagName }) => key.replace(/\/class$/, "") === `./${tagName}`);

function skillEntries(): string[] {
  return [...groupBy(CORE.filter(skillOf), skillOf)]
    .flatMap(([skill, entries]) =>
      Array.from(
        groupBy(entries, (entry) => namesOf(entry).join(" ")),
        ([names, same]) => `${skill} [${same.map(({ key }) => key.split("/")[1]).join(" ")}]: ${names}`,
      ),
    )
    .sort();
}

const tagEntries = (): string[] =>
  Array.from(groupBy(WIDGETS.filter(tagOf), tagOf).values(), (entries) => {
    const names = unique(entries.map((entry) => namesOf(entry).join(" ")));
    return `${entries.map(({ key }) => key.slice(1)).join(" ")}: ${names.join(" / ")}`;
  }).sort();

export function listExports(): string[] {
  const found = new Map<ts.Symbol, string[]>();
  const exported = new Set<ts.Symbol>();
  const entryLines = [...CORE, ...WIDGETS]
    .filter((entry) => !skillOf(entry) && !tagOf(entry))
    .flatMap((entry) => {
      const all = exportsOf(entry);
      const own = all.filter(({ name }) => !TAGS.some((tag) => tag.name === name && entry.name.includes("widgets")));
      const lines = own.flatMap((alias) => {
        const symbol = resolve(alias);
        const declared = exported.has(symbol) ? [`${symbol.name}, as above`] : declare(symbol, found);
        exported.add(symbol);
        return alias.name === symbol.name ? declared : block(`${alias.name}, which is`, declared);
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
