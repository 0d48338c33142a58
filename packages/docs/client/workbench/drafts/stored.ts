// The drafts in the browser's storage. Each has a key of its own, so that saving one never touches another.
import { parse } from "jsonc-parser";
import { recall, remember, storageKey } from "../../storage.ts";

export const DRAFT_VERSION = 1;
const PREFIX = "rules-";
export const DRAFT_KEY_PREFIX = storageKey(PREFIX);

export interface Draft {
  readonly id: string;
  readonly name: string;
  readonly text: string;
  /** The last text that loaded, if one ever did. */
  readonly good?: string | undefined;
  /** When it was last edited, in milliseconds since 1970. */
  readonly time: number;
  /** How many of each visit's saves it holds. A tab that finds too few of its own has been written over. */
  readonly saves: Readonly<Record<string, number>>;
  readonly deleted?: boolean | undefined;
}

/** Why something under a draft's key cannot be read. It is left as it is. */
export type Unreadable = "newer" | "damaged";

function isDraft({ name, text, good = "", time, saves }: Partial<Record<keyof Draft, unknown>>): boolean {
  const hasTexts = [name, text, good].every((each) => typeof each === "string");
  return hasTexts && typeof time === "number" && typeof saves === "object" && saves !== null;
}

export function readDraft(id: string): Draft | Unreadable | undefined {
  const stored = recall(PREFIX + id);
  if (stored === undefined) return undefined;
  try {
    const { version, ...draft } = JSON.parse(stored);
    if (version > DRAFT_VERSION) return "newer";
    return version === DRAFT_VERSION && isDraft(draft) ? { ...draft, id } : "damaged";
  } catch {
    return "damaged";
  }
}

function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

export const readDrafts = (): (Draft | Unreadable)[] =>
  storedKeys()
    .filter((key) => key.startsWith(DRAFT_KEY_PREFIX))
    .flatMap((key) => readDraft(key.slice(DRAFT_KEY_PREFIX.length)) ?? []);

/** Whether the draft was kept. */
export const writeDraft = ({ id, ...draft }: Draft): boolean =>
  remember(PREFIX + id, JSON.stringify({ version: DRAFT_VERSION, ...draft }));

export const eraseDraft = (id: string): void => localStorage.removeItem(DRAFT_KEY_PREFIX + id);

export const latestFirst = (a: Draft, b: Draft): number => b.time - a.time;

/** Drafts of one name are numbered by age. */
export function numberedName({ id, name }: Draft, all: readonly Draft[]): string {
  const older = all.filter((other) => other.name === name && other.id < id).length;
  return older > 0 ? `${name} (${older + 1})` : name;
}

/** The site once kept a single draft, as two bare texts. */
export function readSingleDraft(): Draft | undefined {
  const good = recall("good-draft");
  const text = recall("draft") ?? good;
  if (text === undefined) return undefined;
  return { id: "single", name: String(parse(good ?? text)?.name ?? "My house rules"), text, good, time: 0, saves: {} };
}

export function eraseSingleDraft(): void {
  for (const name of ["draft", "good-draft"]) localStorage.removeItem(storageKey(name));
}
