/** "Knowledge (the planes)" becomes "knowledge:the-planes". An id stays as it is. */
export const toId = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, "")
    .split(/[:([]/)
    .map((part) => part.match(/[\p{L}\p{N}]+/gu)?.join("-"))
    .filter(Boolean)
    .join(":");

export const spaced = (id: string): string => id.replaceAll("-", " ");

/** A hyphen that stands for a space. English keeps the one after the prefixes "half" and "self". */
const BETWEEN_WORDS = /(?<!\b(?:half|self))-/g;

/** "sleight-of-hand" becomes "Sleight of Hand", and "craft:bows" becomes "Craft (bows)". */
export function toName(id: string): string {
  const [base = "", ...rest] = id.replace(BETWEEN_WORDS, " ").split(":");
  const name = base.replace(/\b(?!of\b)\w/g, (letter) => letter.toUpperCase());
  return rest.length > 0 ? `${name} (${rest.join(", ")})` : name;
}

export const toKebabCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

/** "knowledge:arcana" gives "knowledge" and "arcana". */
export function splitSpecialty(id: string): [base: string, specialty: string | undefined] {
  const colon = id.indexOf(":");
  return colon < 0 ? [id, undefined] : [id.slice(0, colon), id.slice(colon + 1)];
}

/** Whether an id is the skill's own, or one of its specialties. */
export const isOfSkill = (id: string, skillId: string): boolean =>
  id === skillId || (id[skillId.length] === ":" && id.startsWith(skillId));

/** A table's own entry, so that a typed "constructor" finds nothing. */
export const own = <T>(table: Readonly<Record<string, T>>, key: string): T | undefined =>
  Object.hasOwn(table, key) ? table[key] : undefined;
