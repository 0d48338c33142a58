// Trying a piece of advice. It is kept only in the reader's state, so no stored character is touched.
import type { Actor, Task } from "@skillwright/core";
import type { HelpfulChange } from "@skillwright/core/internal";
import { isSame } from "../../storage/ids.ts";
import type { InputValues } from "../form/read-entries.ts";
import type { Reader, Step } from "../form/reader.ts";
import type { Facing } from "../people/opponents.ts";

export const HELP_TITLE = "What would help?";

/** A calculator's panel. The name of each row's begins with it. */
export const HELP_PANEL = "help";

export const isHelpOpen = ({ openPanels }: Reader): boolean =>
  [...openPanels].some((panel) => panel.startsWith(HELP_PANEL));

/** One character's check, before anything is tried. */
export interface Asked {
  /** Tells this character from the widget's others. */
  readonly who: string;
  readonly task: Task;
  readonly inputs: InputValues;
  readonly actor: Actor;
  readonly opponent: Facing | undefined;
}

/** All that a change was made for, or speaks over. Another lock leaves it standing, and other tools do not. */
const madeFor = ({ task, inputs, actor }: Asked, change: HelpfulChange): unknown => [
  task.id,
  task.skill.rules.name,
  actor,
  ["specialty", ...Object.keys(change.inputs ?? {})].map((name) => inputs[name] ?? null),
];

export function changeTried(asked: Asked, trying: Reader["trying"]): HelpfulChange | undefined {
  const tried = trying?.get(asked.who);
  return tried && isSame(tried.madeFor, madeFor(asked, tried.change)) ? tried.change : undefined;
}

/** One change is tried at a time. Without one, the check goes back to what it was. */
export const tryingChange =
  (asked: Asked, change?: HelpfulChange): Step =>
  (reader) => ({
    ...reader,
    trying: new Map(reader.trying).set(asked.who, change && { change, madeFor: madeFor(asked, change) }),
  });

export const tryingWords = (change: HelpfulChange | undefined): string => (change ? `Trying: ${change.label}` : "");
