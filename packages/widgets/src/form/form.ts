import type { Units } from "@skillwright/core";
import type { Changes, Entries } from "./entries.ts";

/** What a field or a panel draws from, and how it answers the reader. */
export interface Form {
  readonly entries: Entries;
  /** The value that each field stands at, as the core reads it. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly errors: ReadonlyMap<string, string>;
  readonly units: Units;
  /** A sentence in the reader's units. */
  inUnits(text: string): string;
  isLocked(name: string): boolean;
  isOpen(panel: string): boolean;
  setOpen(panel: string, isOpen: boolean): void;
  /** The reader changes some entries. */
  enter(changes: Changes): void;
}

/** Listens to the `toggle` of a `<details>`, so that it stays as the reader left it. */
export const followToggle =
  (form: Form, panel: string) =>
  ({ target }: { target: HTMLDetailsElement }): void =>
    form.setOpen(panel, target.open);
