import type { TemplateResult } from "lit";
import { plainButton } from "../parts/buttons.ts";
import { partyStore } from "./store.ts";

/** What goes wrong in the action is shown by the party's widget. */
export const partyButton = (words: string, action: () => void, label?: string): TemplateResult =>
  plainButton(words, () => partyStore().act(action), label);
