// XML and JSON as one kind of tree.
import { parseXml, XmlElement } from "@rgrove/parse-xml";

export interface Node {
  /** A tag, an attribute or a key, in words: "Skill01AbMod" is "Skill 01 Ab Mod". */
  readonly name: string;
  readonly text: string;
  readonly children: readonly Node[];
}

/** No sheet is deeper. */
const DEEPEST = 8;

const inWords = (name: string): string =>
  name.replace(/(?<=[a-z])(?=[A-Z\d])|(?<=\d)(?=[A-Za-z])|(?<=[A-Z])(?=[A-Z][a-z])|[\s_-]+/g, " ").trim();

const leaf = (name: string, text: string): Node => ({ name: inWords(name), text: text.trim(), children: [] });

function fromJson(name: string, value: unknown, depth: number): Node {
  if (typeof value !== "object" || !value) return leaf(name, String(value ?? ""));
  const entries = depth < DEEPEST ? Object.entries(value) : [];
  const children = entries.map(([key, each]) => fromJson(Array.isArray(value) ? "" : key, each, depth + 1));
  return { ...leaf(name, ""), children };
}

function fromXml({ name, attributes, children: content, text }: XmlElement, depth: number): Node {
  const elements = depth < DEEPEST ? content.filter((child) => child instanceof XmlElement) : [];
  // As in <node name="Skill01">Climb</node>.
  const { name: field, value } = attributes;
  if (field && /^(node|field|input|entry|data)$/i.test(name) && elements.length === 0)
    return leaf(field, value ?? text);
  const children = [
    ...Object.entries(attributes).flatMap(([key, each]) => (key === "type" ? [] : leaf(key, each))),
    ...elements.map((element) => fromXml(element, depth + 1)),
  ];
  return { ...leaf(name, elements.length > 0 ? "" : text), children };
}

/** These throw the parser's own error. */
export const treeOfJson = (text: string): Node => fromJson("", JSON.parse(text), 0);

export function treeOfXml(text: string): Node {
  const { root } = parseXml(text, { ignoreUndefinedEntities: true });
  return root ? fromXml(root, 0) : leaf("", "");
}

export const childNamed = ({ children }: Node, pattern: RegExp): Node | undefined =>
  children.find(({ name }) => pattern.test(name));

/** An item's own name, as in { "name": "Hide" }. */
export const NAME = /^(skill name|name|label|skill|class|feat|item)$/i;
