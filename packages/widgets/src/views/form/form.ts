import type { Units } from "@skillwright/core";
import { inUnits } from "../../base/format.ts";
import type { Told } from "../../stores/log.ts";
import { type Context, lockedNames } from "./context.ts";
import { type Entries, type Errors, isUnder } from "./entries.ts";
import { strayErrors } from "./strays.ts";
import { type Troubles, troublesOf, type UseOfStores } from "./troubles.ts";

/** What every view has, and what a field or a panel draws from. */
export interface Form {
  /** What it was worked out from. */
  readonly context: Context;
  readonly entries: Entries;
  /** The value that each field stands at, as the core reads it. */
  readonly values: Readonly<Record<string, unknown>>;
  readonly errors: ReadonlyMap<string, string>;
  readonly units: Units;
  /** What is wrong with the stored data that the widget uses or has changed. */
  readonly troubles: Troubles;
  /** The reader's rolls that are on show. The log keeps to these words. */
  readonly rolls: readonly Told[];
  /** A sentence in the reader's units. */
  inUnits(text: string): string;
  isLocked(name: string): boolean;
  isOpen(panel: string): boolean;
}

/** A form with nothing read yet. A view puts its own values and errors in. */
export function formOf(context: Context, use: UseOfStores): Form {
  const { page, reader, settings } = context;
  const locked = lockedNames(page);
  return {
    context,
    entries: new Map([...page.entries, ...reader.entries]),
    values: {},
    errors: new Map(),
    units: settings.units,
    troubles: troublesOf(context, use),
    rolls: [],
    inUnits: (text) => inUnits(text, settings.units),
    isLocked: (name) => isUnder(locked, name),
    isOpen: (panel) => reader.openPanels.has(panel),
  };
}

/** The form of a widget that has no task, with an error for each attribute that it does not take. */
export const plainForm = (context: Context, use: UseOfStores): Form & { readonly errors: Errors } => ({
  ...formOf(context, use),
  errors: strayErrors(context.page),
});
