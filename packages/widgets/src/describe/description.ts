// A widget as it now stands, in the attributes that would set a new one up the same. The site's builder writes them out.
import { toKebabCase } from "@skillwright/core/internal";

/** Something that `locked` can name. */
export interface Lockable {
  /** The entry's name, in camel case. */
  readonly name: string;
  readonly label: string;
  /** It is out of sight until the reader opens Options. */
  readonly isInOptions?: boolean;
}

/** An attribute's text by its entry's name. Undefined leaves the attribute out. */
export type Texts = Readonly<Record<string, string | undefined>>;

/** What the page's author asks of the tag. */
export interface Wishes {
  /** The names to lock. One that the widget has no field for is passed over. */
  readonly locks: readonly string[];
  /** The tag opens on the dice that the widget shows. */
  readonly keepsRoll: boolean;
}

/** What is known of one side of a widget. `joined` puts several together. */
export interface Described {
  readonly texts?: Texts;
  readonly lockable?: readonly Lockable[];
  readonly caveats?: readonly string[];
  readonly hasRoll?: boolean | undefined;
  readonly hasLayouts?: boolean | undefined;
}

export interface TagDescription {
  readonly attributes: Readonly<Record<string, string>>;
  readonly lockable: readonly Lockable[];
  /** What the widget shows and no attribute can hold, in sentences for a page's author. */
  readonly caveats: readonly string[];
  /** It shows a roll that a tag can hold. */
  readonly hasRoll: boolean;
  readonly hasLayouts: boolean;
}

export const PARTY_CAVEAT =
  "Your party stays in this browser, and is no part of a snippet. Each reader sees their own party, if they have one.";

export const ROLL_CAVEAT = "A snippet cannot hold this roll, so it opens with none.";

/** Where two parts speak of one attribute, the later wins. */
export const joined = (...parts: readonly Described[]): Described => ({
  texts: Object.assign({}, ...parts.map(({ texts }) => texts)),
  lockable: parts.flatMap(({ lockable = [] }) => lockable),
  caveats: parts.flatMap(({ caveats = [] }) => caveats),
  hasRoll: parts.some(({ hasRoll }) => hasRoll),
  hasLayouts: parts.findLast(({ hasLayouts }) => hasLayouts !== undefined)?.hasLayouts,
});

export const caveatIf = (holds: unknown, caveat: string): Described => ({ caveats: holds ? [caveat] : [] });

const toAttributes = (texts: Texts): Record<string, string> =>
  Object.fromEntries(
    Object.entries(texts).flatMap(([name, text]) => (text === undefined ? [] : [[toKebabCase(name), text]])),
  );

interface Locks {
  readonly ofPage: readonly string[];
  readonly wanted: readonly string[];
}

export function toTagDescription(described: Described, settings: Texts, { ofPage, wanted }: Locks): TagDescription {
  const { texts, lockable: listed = [], caveats, hasRoll = false, hasLayouts = false } = described;
  const isFirst = ({ name }: Lockable, index: number): boolean =>
    listed.findIndex((each) => each.name === name) === index;
  const lockable = listed.filter(isFirst).filter(({ name }) => !ofPage.includes(name));
  const locked = [...ofPage, ...lockable.map(({ name }) => name).filter((name) => wanted.includes(name))];
  return {
    attributes: toAttributes({
      ...texts,
      locked: locked.map(toKebabCase).join(" ") || undefined,
      ...settings,
      ...(!hasLayouts && { layout: undefined }),
    }),
    lockable,
    caveats: [...new Set(caveats)],
    hasRoll,
    hasLayouts,
  };
}
