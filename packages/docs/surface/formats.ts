// The names in what is stored or shared: house-rules files, the party and links.
import { createRequire } from "node:module";
import { isDeepStrictEqual } from "node:util";
// The stored formats have no entry point, so these imports reach into the build.
import { toLink } from "../../widgets/dist/modules/party/link.js";
import { BACKUP_VERSION } from "../../widgets/dist/modules/stores/backup.js";
import { FORMATS, OWN_MEMBER_KEY } from "../../widgets/dist/modules/stores/stores.js";
import { embedLink } from "../client/builder/snippets.ts";
import { THEMES } from "../client/themes.ts";
import { DRAFT_FORMAT, DRAFT_KEY_PREFIX } from "../client/workbench/drafts/draft.ts";
import { indent, section, unique } from "./text.ts";

/** As much of JSON Schema as the house rules' own uses. */
interface Schema {
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly $ref?: string;
  readonly type?: string;
  readonly anyOf?: readonly Schema[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly items?: Schema;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly required?: readonly string[];
  readonly additionalProperties?: Schema | false;
}

const schema: Schema = createRequire(import.meta.url)("@skillwright/core/house-rules/schema.json");
const { party, ...lists } = FORMATS;
const linkVersion = Number.parseInt(await toLink(party.empty), 10);

/** Every earlier version is still read. */
const versionsUpTo = (latest: number): number[] => Array.from({ length: latest }, (_, index) => index + 1);

const PARTS = Object.entries(schema.$defs ?? schema.definitions ?? {});
const isQuotedNumber = ({ pattern = "" }: Schema): boolean => pattern.includes("\\d");

function typeOf(part: Schema): string {
  const [name] = PARTS.find(([, each]) => each.type === "object" && same(each, part)) ?? [];
  return name ? `<${name}>` : spell(part);
}

const same = (a: Schema, b: Schema): boolean => isDeepStrictEqual({ ...a, description: "" }, { ...b, description: "" });

function spell(part: Schema): string {
  if (part.$ref) return `<${part.$ref.split("/").at(-1)}>`;
  if (part.anyOf) return unique(part.anyOf.filter((each) => !isQuotedNumber(each)).map(typeOf)).join(" | ");
  if (part.enum || "const" in part)
    return (part.enum ?? [part.const]).map((value) => JSON.stringify(value)).join(" | ");
  if (part.items) return `[${typeOf(part.items)}]`;
  if (part.type === "integer") return `${part.minimum}..${part.maximum}`;
  if (part.type === "string") return part.maxLength ? `text(${part.maxLength})` : "text";
  return part.type === "object" ? ["{", ...indent(keysOf(part)), "}"].join("\n") : (part.type ?? "anything");
}

const keysOf = ({ properties = {}, required = [], additionalProperties: rest }: Schema): string[] => [
  ...Object.entries(properties).map(([key, part]) => `${key}${required.includes(key) ? "" : "?"}: ${typeOf(part)}`),
  ...(rest ? [`*: ${typeOf(rest)}`] : []),
];

/** Puts an object with a single one-line key on one line. */
const folded = (text: string): string => {
  const shorter = text.replace(/\{\n\s*(.*)\n\s*\}/g, "{ $1 }");
  return shorter === text ? text : folded(shorter);
};

function embedAddress(): string[] {
  const setup = { tag: "TAG", attributes: { ATTRIBUTE: "VALUE" }, theme: "THEME", text: "TEXT" };
  const { pathname, searchParams } = new URL(embedLink(setup, "file:///"));
  return [`page ${pathname.slice(1)}`, ...Array.from(searchParams, (pair) => `parameter ${pair.join("=")}`)];
}

export const listFormats = (): string[] => [
  "Stored and shared formats. The files in fixtures/ hold what they mean.",
  ...section("The party", [
    ...versionsUpTo(party.version).map((version) => `version ${version}`),
    ...[party.key, OWN_MEMBER_KEY].map((key) => `localStorage key ${key}`),
    ...versionsUpTo(linkVersion).map((version) => `link #${party.key}=${version}.BASE64URL`),
    `link #${party.key}=${linkVersion}.DIGITS`,
    `link #/ROUTE?${party.key}=${linkVersion}.BASE64URL`,
  ]),
  ...section(
    "The opponents, the log, the screen's columns and the record of backups",
    Object.values(lists).flatMap(({ key, version }) =>
      versionsUpTo(version).map((each) => `localStorage key ${key}, version ${each}`),
    ),
  ),
  ...section('On a page with data-skill-storage="NAME"', ["each key above ends in @NAME"]),
  ...section(
    "A backup file",
    versionsUpTo(BACKUP_VERSION).map((version) => `version ${version}`),
  ),
  ...section(
    "The workbench's drafts",
    versionsUpTo(DRAFT_FORMAT.version).map((version) => `localStorage key ${DRAFT_KEY_PREFIX}ID, version ${version}`),
  ),
  ...section("A widget's link", [...embedAddress(), `themes: ${Object.keys(THEMES).join(" ")}`]),
  ...section("A house-rules file. * is any name, and a number may be in quotes.", keysOf(schema).map(folded)),
  ...section(
    "Its recurring parts",
    PARTS.map(([name, part]) => folded(`<${name}>: ${spell(part)}`)),
  ),
];
