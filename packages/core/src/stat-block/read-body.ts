import { ABILITY_NAMES, type Ability } from "../engine/actor.ts";
import { mask } from "../reading/brackets.ts";
import { oneLine } from "../reading/pieces.ts";
import type { Section } from "./labels.ts";
import { type Reading, warn } from "./reading.ts";

export function readAbilities(sections: readonly Section[], reading: Reading): void {
  const abilities: Partial<Record<Ability, number>> = {};
  const missing: string[] = [];
  for (const ability of Object.keys(ABILITY_NAMES) as Ability[]) {
    const section = sections.find(({ kind }) => kind === ability);
    const body = oneLine(section?.body ?? "");
    const score = Number.parseInt(body, 10);
    if (score >= 0 && score <= 100) abilities[ability] = score;
    else missing.push(ABILITY_NAMES[ability]);
    // A second score, as in a rage. A signed figure is only the modifier.
    const other = /^\d+ ?(\(\d[^)]*\)|\/\d+)/.exec(body);
    if (other) reading.notes.add(`${section?.label} ${other[0]}`);
  }
  if (Object.keys(abilities).length > 0) reading.actor.abilities = abilities;
  if (missing.length > 0 && sections.some(({ kind }) => kind in ABILITY_NAMES)) {
    reading.warnings.add(`No score was read for ${missing.join(", ")}: unlisted skills take 10.`);
  }
}

const MOVEMENT = /(?:(fly|swim|climb|burrow)\w*:? (?:speed )?)?(\d+)(?: ?(sq|m\b|met|[.,]\d))?/g;

/** The first figure of each kind is the current one: a base speed follows it. */
export function readSpeed({ body }: Section, reading: Reading): void {
  const { actor } = reading;
  const line = oneLine(body).slice(0, 300);
  const text = mask(line.toLowerCase())
    .replace(/(\d+) ft\.? (fly|swim|climb|burrow)(?![\w :]*\d)/g, "$2 $1")
    .replace(/^(base \d+ ?(ft\.?)?|\d+ ?(ft\.?)? base)[,;] (?=\d)/, "")
    .replace(/(?!^)\bbase.*|\+\d+/g, "");
  const speeds = new Map<string, number>();
  for (const [, mode = "land", figure, unit] of text.matchAll(MOVEMENT)) {
    const feet = Number(figure) * (unit === "sq" ? 5 : 1);
    if (feet > 1000 || (unit && unit !== "sq")) {
      warn(reading, line, "could not be read in feet");
      return;
    }
    if (!speeds.has(mode)) speeds.set(mode, feet);
    else if (speeds.get(mode) !== feet) warn(reading, line, "gives several speeds, and the first was kept");
  }
  if (/\(\d+ ?(ft|feet|')/.test(line)) warn(reading, line, "gives several speeds, and the first was kept");
  if (!speeds.has("land")) reading.notes.add(`No land speed: ${line}`);
  actor.speed = speeds.get("land") ?? 0;
  for (const mode of ["climb", "swim"] as const) if (speeds.has(mode)) actor[`${mode}Speed`] = speeds.get(mode);
}
