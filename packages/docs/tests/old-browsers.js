// What a style sheet asks that an old browser lacks. Lightning CSS knows prefixes and syntax, and MDN's data knows names.
import { createRequire } from "node:module";
import { parse, walk } from "css-tree";
import { transform } from "lightningcss";

const { css: MDN } = createRequire(import.meta.url)("@mdn/browser-compat-data");

/** A version, such as "17.5", as the number that Lightning CSS takes. Later versions are greater. */
export function versionNumber(text) {
  const [major, minor = 0] = text.replace("≤", "").split(".").map(Number);
  return (major << 16) | (minor << 8);
}

const prefixesIn = (text) => text.match(/-(webkit|moz)-[\w-]+(?=\s*:)/g) ?? [];
const linesOf = (text) => text.match(/(?<=^ *)[^\s}-].*?(?= ?[{;,]$)/gm) ?? [];

/** One for one, as a prefix in one rule does not excuse the next. */
function without(all, excused) {
  const left = [...all];
  for (const each of excused) if (left.includes(each)) left.splice(left.indexOf(each), 1);
  return left;
}

/** What Lightning CSS must add or rewrite for these browsers. */
function rewrites(text, browsers) {
  const compile = (targets) => String(transform({ code: Buffer.from(text), targets }).code);
  const lowered = compile({ ...browsers, ios_saf: browsers.safari });
  // With no targets it tidies the text, and may drop a prefix. So prefixes are compared with the text itself.
  const added = [...without(prefixesIn(lowered), prefixesIn(text)), ...without(linesOf(lowered), linesOf(compile()))];
  return added.map((piece) => `needs ${piece}`);
}

/** MDN's entry for one node, if it has one. */
function featureOf({ type, name, property }, declaration) {
  if (type === "Declaration") return MDN.properties[property];
  if (type === "Identifier") return MDN.properties[declaration?.property]?.[name];
  if (type === "Function") return MDN.types[name] ?? MDN.types.color[name];
  if (type === "PseudoClassSelector" || type === "PseudoElementSelector") return MDN.selectors[name];
  if (type === "Atrule") return MDN["at-rules"][name];
  if (type === "Feature") return MDN["at-rules"].media[name];
}

function isIn({ __compat: { support } }, browser, version) {
  const isEarlyEnough = ({ version_added: added }) => /\d/.test(added) && versionNumber(added) <= version;
  return [support[browser]].flat().some((entry) => !entry.flags && isEarlyEnough(entry));
}

function unknownNames(text, browsers) {
  const found = [];
  walk(parse(text), function (node) {
    if (node.type === "Atrule" && node.name === "supports") return walk.skip;
    // A name with a prefix is meant for one browser.
    if (String(node.name).startsWith("-")) return;
    const feature = featureOf(node, this.declaration);
    const lacking = Object.keys(browsers).filter((name) => feature?.__compat && !isIn(feature, name, browsers[name]));
    if (lacking.length === 0) return;
    const name = [node.property ?? this.declaration?.property, node.name].filter(Boolean).join(": ");
    found.push(`${name} is too new for ${lacking.join(", ")}`);
    return walk.skip;
  });
  return found;
}

/** `browsers` has a version number for each. What a page can do without belongs inside `@supports`. */
export const faultsIn = (text, browsers) => [...rewrites(text, browsers), ...unknownNames(text, browsers)];
