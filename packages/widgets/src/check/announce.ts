// Tells the page what the reader did.
import type { Form } from "../form/form.ts";
import { logRoll, type Told } from "../log/log.ts";

export type SkillEventType = "skill-change" | "skill-roll";

function announce(widget: HTMLElement, type: SkillEventType, detail: object): void {
  widget.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}

export const announceChange = (widget: HTMLElement, detail: object): void => announce(widget, "skill-change", detail);

/** Every roll of every widget passes through here: into the log, and then to the page. */
export function announceRoll(widget: HTMLElement, form: Form, told: Told, detail: object): void {
  logRoll(told, form.inUnits);
  announce(widget, "skill-roll", detail);
}
