// Text as markup to paste. Pure ASCII survives a page of any charset.

type Attributes = Readonly<Record<string, string | undefined>>;

const ENTITIES: Readonly<Record<string, string>> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

export const entityFor = (character: string): string => ENTITIES[character] ?? `&#${character.codePointAt(0)};`;

const escapeHtml = (text: string): string => text.replace(/[&"<>]|[^ -~]/gu, entityFor);

/** Each comes after a space. One with no value is left out. */
export const written = (attributes: Attributes, escaped = escapeHtml): string =>
  Object.entries(attributes)
    .map(([name, value]) => (value === undefined ? "" : ` ${name}="${escaped(value)}"`))
    .join("");

export const element = (tag: string, attributes: Attributes, text = ""): string =>
  `<${tag}${written(attributes)}>${escapeHtml(text)}</${tag}>`;
