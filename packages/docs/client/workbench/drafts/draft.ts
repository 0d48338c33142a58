// A draft, and the format in which it is stored.
import { type Format, newId } from "@skillwright/widgets/internal/storage";
import * as v from "valibot";
import { SITE_KEY_PREFIX } from "../../site-keys.ts";

/** The rest of a draft's key is its id. */
export const DRAFT_KEY_PREFIX = `${SITE_KEY_PREFIX}rules-`;

export interface Contents {
  readonly name: string;
  readonly text: string;
  /** The last text that loaded, if one ever did. */
  readonly good?: string | undefined;
  /** When it was last edited, in milliseconds since 1970. */
  readonly time: number;
  /** New with each edit, so that a tab can tell a text that it has seen from one that it has not. */
  readonly revision: string;
  readonly deleted?: boolean | undefined;
}

export interface Draft extends Contents {
  readonly id: string;
}

const text = v.string("text");
const isDate = (time: number): boolean => !Number.isNaN(new Date(time).getTime());

export const DRAFT_FORMAT: Format<Contents> = {
  version: 2,
  empty: { name: "", text: "", time: 0, revision: "" },
  schema: v.pipe(
    v.object({
      name: text,
      text,
      good: v.optional(text),
      time: v.pipe(v.number("a date"), v.check(isDate, "a date")),
      revision: v.optional(text),
      deleted: v.optional(v.boolean("true or false")),
    }),
    // Version 1 has no revision.
    v.transform((draft) => ({ ...draft, revision: draft.revision ?? String(draft.time) })),
  ),
};

/** Ids sort by age. */
export const newDraftId = (): string => Date.now().toString(36) + newId();

export const latestFirst = (a: Draft, b: Draft): number => b.time - a.time;

/** Drafts of one name are numbered by age. */
export function numberedName({ id, name }: Draft, all: readonly Draft[]): string {
  const older = all.filter((other) => other.name === name && other.id < id).length;
  return older > 0 ? `${name} (${older + 1})` : name;
}

const WHEN = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", hour: "numeric", minute: "numeric" });

export const titleOf = (draft: Draft, all: readonly Draft[]): string =>
  `${numberedName(draft, all)} · ${WHEN.format(draft.time)}`;
