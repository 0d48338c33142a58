// What "Level up" asks.
import type { Actor, Ruleset } from "@skillwright/core";
import { ABILITY_NAMES, own, toId, toName, unknownNames } from "@skillwright/core/internal";
import { type Entries, textOf } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import { actorField, unknownWords } from "./folds.ts";
import { FIGURES, type Gains, levelsIn } from "./new-level.ts";

/** What the level needs and the sheet lacks. */
export function missingFields(ruleset: Ruleset, opened: Actor, { before }: Gains): Field[] {
  const unknown = unknownNames(ruleset, before);
  const asked: (Field | false)[] = [
    !opened.classes && { ...actorField("classes", before, unknown), label: "Classes so far" },
    !opened.race && actorField("race", before, unknown),
    opened.abilities?.int === undefined && {
      name: "abilities.int",
      kind: "text",
      label: ABILITY_NAMES.int,
      isNarrow: true,
    },
  ];
  return asked.filter((field) => field !== false);
}

export const ranksField = (ruleset: Ruleset, { before }: Gains): Field => ({
  ...actorField("ranks", before, unknownNames(ruleset, before)),
  label: "Ranks before this level",
  hint: "Estimated from the totals, so a bonus that the sheet does not list counts as ranks. Correct any that are wrong.",
});

/** Their own classes come first, and prestige classes last. */
export function classField({ rules: { classTables } }: Ruleset, { before, classId }: Gains): Field {
  const isPrestige = (id: string): boolean => own(classTables, id)?.prestige ?? false;
  const others = Object.keys(classTables).sort(
    (a, b) => Number(isPrestige(a)) - Number(isPrestige(b)) || (a < b ? -1 : 1),
  );
  const rows = [...new Set([...Object.keys(before.classes ?? {}).map(toId), ...others])].map((id) => ({
    id,
    label: `${toName(id)} ${levelsIn(before, id) + 1}${isPrestige(id) ? " (prestige)" : ""}`,
  }));
  return { name: "levelClass", kind: "choice", label: "Take this level as", rows, value: classId };
}

function scoreField({ abilities = {} }: Actor, entries: Entries): Field[] {
  const rows = Object.entries(ABILITY_NAMES).flatMap(([id, name]) => {
    const score = own(abilities, id);
    return score === undefined ? [] : { id, label: `${name} ${score} → ${score + 1}` };
  });
  const value = textOf(entries.get("raisedScore"));
  const label = "Raise a score, if this level does";
  return rows.length > 0
    ? [{ name: "raisedScore", kind: "choice", label, rows: [{ id: "", label: "None" }, ...rows], value }]
    : [];
}

export const SPECIALTIES_FIELD: Field = {
  name: "specialties",
  kind: "text",
  label: "New specialties",
  hint: "Each gets a row below. As in: craft (bows)",
};

export function foldFields(ruleset: Ruleset, { before, levelled, classId }: Gains, entries: Entries): Field[] {
  const table = own(ruleset.rules.classTables, classId);
  const newFeats = levelled.feats?.filter((feat) => !before.feats?.includes(feat)) ?? [];
  const remarks = unknownNames(ruleset, { feats: newFeats }).map((unknown) => ({ words: unknownWords(unknown) }));
  const hasOwnSkills = table?.picksSkills || table?.domainSkills || entries.has("classSkills");
  return [
    ...scoreField(before, entries),
    { ...actorField("feats", { feats: newFeats }), name: "newFeats", label: "New feats", remarks },
    SPECIALTIES_FIELD,
    ...(hasOwnSkills ? [actorField("classSkills", before, unknownNames(ruleset, before))] : []),
    ...FIGURES.filter((name) => before[name] !== undefined).map((name) => ({
      ...actorField(name, levelled),
      hint: undefined,
    })),
  ];
}
