import { mask } from "../../reading/brackets.ts";
import { type Reading, take, taken, warn } from "../reading.ts";
import { type Section, sectionsOfKind } from "../sections/section.ts";
import { bodyOf, sourceOf, takeFirst } from "./first-value.ts";

const MOVEMENT = /(?:(fly|swim|climb|burrow)\w*:? (?:speed:? )?)?(\d+)(?: ?(sq|m\b|met|[.,]\d))?/g;
const FEET_IN_A_SQUARE = 5;
const FASTEST = 1000;
const SEVERAL = "gives several speeds, and the first was kept";

interface Speeds {
  /** Feet by mode of movement, or NaN for another unit. */
  readonly feet: ReadonlyMap<string, number>;
  readonly hasSeveral: boolean;
}

/** The first figure of each mode is the current one: a base speed follows it. */
function speedsIn(body: string): Speeds {
  const text = mask(body.toLowerCase())
    .replace(/(\d+) ?(?:ft\.?|feet|') (fly|swim|climb|burrow)(?![\w :]*\d)/g, "$2 $1")
    .replace(/^(base \d+ ?(ft\.?)?|\d+ ?(ft\.?)? base)[,;] (?=\d)/, "")
    .replace(/(?!^)\bbase.*|=.*|[+x] ?\d+/g, "");
  const feet = new Map<string, number>();
  let hasSeveral = /\(\d+ ?(ft|feet|'|in )(?!\W*base)/.test(body);
  for (const [, mode = "land", figure, unit] of text.matchAll(MOVEMENT)) {
    const speed = Number(figure) * (unit === "sq" ? FEET_IN_A_SQUARE : 1);
    const isInFeet = (unit ?? "sq") === "sq" && speed <= FASTEST && speed % FEET_IN_A_SQUARE === 0;
    if (!feet.has(mode)) feet.set(mode, isInFeet ? speed : Number.NaN);
    else if (feet.get(mode) !== speed) hasSeveral = true;
  }
  return { feet, hasSeveral };
}

/** A base speed serves where no other is given. */
function readSpeedLine(sections: readonly Section[], reading: Reading): void {
  const current = sectionsOfKind(sections, "speed");
  const given = current.length > 0 ? current : sectionsOfKind(sections, "baseSpeed");
  const [first] = given;
  if (!first) return;
  const text = sourceOf(first);
  const { feet } = speedsIn(bodyOf(first));
  if ([...feet.values()].some(Number.isNaN)) {
    warn(reading, text, "could not be read in feet");
    return;
  }
  const mayBeSlowed = current.length === 0 && taken(reading, "armor") !== undefined;
  takeFirst(reading, { field: "speed" }, given, (body) => {
    const { feet, hasSeveral } = speedsIn(body);
    const doubt = mayBeSlowed ? "was taken as the speed in armor" : undefined;
    return feet.size > 0 ? { value: feet.get("land") ?? 0, doubt: hasSeveral ? SEVERAL : doubt } : undefined;
  });
  if (feet.size > 0 && !feet.has("land")) reading.notes.add(`No land speed: ${bodyOf(first)}`);
  for (const mode of ["climb", "swim"] as const) {
    const value = feet.get(mode);
    if (value !== undefined) take(reading, { field: `${mode}Speed`, value, text });
  }
}

/** Call this after the armor is read. */
export function readSpeed(sections: readonly Section[], reading: Reading): void {
  readSpeedLine(sections, reading);
  for (const field of ["climbSpeed", "swimSpeed"] as const) {
    takeFirst(reading, { field }, sectionsOfKind(sections, field), (body) => ({
      value: speedsIn(body).feet.get("land") ?? Number.NaN,
    }));
  }
}
