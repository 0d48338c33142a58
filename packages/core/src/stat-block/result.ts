import type { Actor } from "../engine/actor.ts";
import { countTaken, isListField, type Reading } from "./reading.ts";
import type { Finding, StatBlock } from "./stat-block.ts";

/** Every field that is read, in the order of a sheet. */
const FIELDS: readonly (keyof Actor)[] = [
  "name",
  "race",
  "classes",
  "size",
  "hitDice",
  "speed",
  "climbSpeed",
  "swimSpeed",
  "armor",
  "shield",
  "baseAttack",
  "grapple",
  "reflexSave",
  "abilities",
  "totals",
  "ranks",
  "feats",
  "magicItems",
];

/** Most creatures have none of these, or need none. */
const OPTIONAL: readonly (keyof Actor)[] = ["climbSpeed", "swimSpeed", "shield", "ranks", "magicItems"];

function isMissing(field: keyof Actor, reading: Reading): boolean {
  const followsFromClasses = field === "hitDice" && countTaken(reading, "classes") > 0;
  return countTaken(reading, field) === 0 && !OPTIONAL.includes(field) && !followsFromClasses;
}

function valueOfField(field: keyof Actor, findings: readonly Finding[]): unknown {
  if (isListField(field)) return findings.map(({ value }) => value);
  const [first] = findings;
  return first?.key === undefined ? first?.value : Object.fromEntries(findings.map(({ key, value }) => [key, value]));
}

export function resultOf(reading: Reading): StatBlock {
  const found = FIELDS.filter((field) => countTaken(reading, field) > 0);
  const findingsOf = (field: keyof Actor): Finding[] => [...(reading.findings.get(field)?.values() ?? [])];
  return {
    actor: Object.fromEntries(found.map((field) => [field, valueOfField(field, findingsOf(field))])),
    findings: found.flatMap(findingsOf),
    missing: FIELDS.filter((field) => isMissing(field, reading)),
    questions: reading.questions,
    conditionalBonuses: [...reading.conditionalBonuses.values()],
    warnings: [...reading.warnings],
    notes: [...reading.notes],
  };
}
