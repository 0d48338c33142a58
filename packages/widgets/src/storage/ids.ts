export const newId = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(8)), (byte) => (byte % 36).toString(36)).join("");

const inKeyOrder = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

const canonical = (value: unknown): string => JSON.stringify(value, inKeyOrder) ?? "";

/** Equal data, whatever the order of its keys. */
export const isSame = (a: unknown, b: unknown): boolean => a === b || canonical(a) === canonical(b);

/** A few letters that change when the data does. It is the FNV-1a hash, and stored formats hold it. */
export function fingerprint(value: unknown): string {
  let hash = 0x811c9dc5;
  for (const character of canonical(value)) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0).toString(36);
}
