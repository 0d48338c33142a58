// The names in what is stored or shared: house-rules files, the party and links.
import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";
import { embedLink } from "../client/builder/snippets.ts";
import { THEMES } from "../client/themes.ts";
import { DRAFT_KEY_PREFIX, DRAFT_VERSION } from "../client/workbench/drafts/stored.ts";
import { block, section, unique } from "./text.ts";

const require = createRequire(import.meta.url);
const schema = require("@skillwright/core/house-rules/schema.json");

// The stored formats have no entry point, so these imports reach into the build.
const fromBuild = (name) => import(new URL(`../../widgets/dist/modules/${name}.js`, import.meta.url).href);
const [party, { toLink }, store] = await Promise.all(["party/format", "party/link", "party/store"].map(fromBuild));
const linkVersion = Number.parseInt(await toLink(party.NO_PARTY), 10);

/** Every earlier version is still read. */
const versionsUpTo = (latest) => Array.from({ length: latest }, (_, index) => index + 1);

const { VERSION: listVersion } = await fromBuild("storage/stored-list");
const storedLists = [
  (await fromBuild("log/log")).rollLog,
  (await fromBuild("opponents/store")).opponentList,
  (await fromBuild("elements/skill-screen/columns")).columnList,
];

const PARTS = Object.entries(schema.$defs ?? schema.definitions);
const isQuotedNumber = ({ pattern }) => pattern?.includes("\\d");

function typeOf(part) {
  const [name] = PARTS.find(([, each]) => each.type === "object" && same(each, part)) ?? [];
  return name ? `<${name}>` : spell(part);
}

const same = (a, b) => isDeepStrictEqual({ ...a, description: "" }, { ...b, description: "" });

function spell(part) {
  if (part.$ref) return `<${part.$ref.split("/").at(-1)}>`;
  if (part.anyOf) return unique(part.anyOf.filter((each) => !isQuotedNumber(each)).map(typeOf)).join(" | ");
  if (part.enum || "const" in part)
    return (part.enum ?? [part.const]).map((value) => JSON.stringify(value)).join(" | ");
  if (part.type === "array") return `[${typeOf(part.items)}]`;
  if (part.type === "integer") return `${part.minimum}..${part.maximum}`;
  if (part.type === "string") return part.maxLength ? `text(${part.maxLength})` : "text";
  return part.type === "object" ? ["{", ...block("", keysOf(part)).slice(1), "}"].join("\n") : part.type;
}

const keysOf = ({ properties = {}, required = [], additionalProperties: rest }) => [
  ...Object.entries(properties).map(([key, part]) => `${key}${required.includes(key) ? "" : "?"}: ${typeOf(part)}`),
  ...(rest ? [`*: ${typeOf(rest)}`] : []),
];

/** Puts an object with a single one-line key on one line. */
const folded = (text) => {
  const shorter = text.replace(/\{\n\s*(.*)\n\s*\}/g, "{ $1 }");
  return shorter === text ? text : folded(shorter);
};

function embedAddress() {
  const setup = { tag: "TAG", attributes: { ATTRIBUTE: "VALUE" }, theme: "THEME", text: "TEXT" };
  const { pathname, searchParams } = new URL(embedLink(setup, "file:///"));
  return [`page ${pathname.slice(1)}`, ...Array.from(searchParams, (pair) => `parameter ${pair.join("=")}`)];
}

export const listFormats = () => [
  "Stored and shared formats. The files in fixtures/ hold what they mean.",
  ...section("The party", [
    ...versionsUpTo(party.NO_PARTY.version).map((version) => `version ${version}`),
    ...[party.KEY, store.OWN_MEMBER_KEY, store.REVISIONS_KEY].map((key) => `localStorage key ${key}`),
    ...versionsUpTo(linkVersion).map((version) => `link #${party.KEY}=${version}.BASE64URL`),
    `link #/ROUTE?${party.KEY}=${linkVersion}.BASE64URL`,
  ]),
  ...section(
    "The log, the opponents and the screen's columns",
    storedLists.map(({ key }) => `localStorage key ${key}, version ${listVersion}`),
  ),
  ...section("The workbench's drafts", [`localStorage key ${DRAFT_KEY_PREFIX}ID, version ${DRAFT_VERSION}`]),
  ...section("A widget's link", [...embedAddress(), `themes: ${Object.keys(THEMES).join(" ")}`]),
  ...section("A house-rules file. * is any name, and a number may be in quotes.", keysOf(schema).map(folded)),
  ...section(
    "Its recurring parts",
    PARTS.map(([name, part]) => folded(`<${name}>: ${spell(part)}`)),
  ),
];
