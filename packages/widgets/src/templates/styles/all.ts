import type { CSSResult } from "lit";
import { cardStyles } from "./card.ts";
import { chipStyles } from "./chips.ts";
import { controlStyles } from "./controls.ts";
import { helpStyles } from "./help.ts";
import { panelStyles } from "./panels.ts";

/** What every card has. */
export const widgetStyles: readonly CSSResult[] = [cardStyles, controlStyles, panelStyles, chipStyles, helpStyles];
