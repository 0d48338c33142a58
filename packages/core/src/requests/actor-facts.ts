// The words for each race, armor, condition and the like that an actor may have.
import { ACTOR_FIELDS, isActorField } from "../character/actor-fields.ts";
import { influenceName, influenceNames } from "../character/find-influence.ts";
import type { Influence } from "../engine/influence.ts";
import { toId, toName } from "../engine/names.ts";
import { remembered } from "../engine/remembered.ts";
import type { Rules } from "../engine/rules.ts";
import { inWords, keysOf, type Option, wordingOf } from "./wording.ts";

/** Whether a field of the actor's is a list, where a race or an armor is one id. */
export const holdsSeveral = (name: string): boolean => isActorField(name) && ACTOR_FIELDS[name].kind === "influences";

/** "A tower" and "a cat" are seldom a shield and a familiar. */
const NAMED_WITH_THEIR_KIND = ["shield", "familiar"];

/** "In shadow" and "to jump" name no armor property and no spell, so these too are named with their kind. */
function namesOfInfluence(entry: Influence, rules: Rules): string[] {
  const names = influenceNames(entry).map((name) => inWords(toId(name)).replaceAll(":", " "));
  if (rules.skillIds.includes(entry.id)) return names.map((name) => `${name} spell`);
  return names.map((name) => (entry.kind === "item" && !/[ -]/.test(entry.id) ? `${name} armor` : name));
}

/** Words that may stand beside an entry's name, as in "the haste spell" and "3 points of Strength damage". */
const wordsAround = ({ kind, parameter }: Influence): string[] => [
  ...keysOf(kind === "spell" ? "spell" : ""),
  ...keysOf(parameter?.kind === "count" ? "points" : ""),
];

export const factsOf = remembered((rules: Rules): Option[] =>
  Object.entries(ACTOR_FIELDS).flatMap(([name, field]) => {
    const ids = ("choices" in field && field.choices?.(rules)) || [];
    return ids.map((id): Option => {
      const entry = field.kind === "influences" ? rules.influences[id] : undefined;
      const plainName = NAMED_WITH_THEIR_KIND.includes(name) ? `${inWords(id)} ${name}` : inWords(id);
      const wording = wordingOf(entry ? namesOfInfluence(entry, rules) : [plainName]);
      const words = new Set([...wording.words, ...keysOf(field.label), ...(entry ? wordsAround(entry) : [])]);
      return {
        kind: "fact",
        owner: "actor",
        name,
        value: id,
        entry,
        label: entry ? influenceName(entry) : toName(id),
        optional: new Set(),
        ...wording,
        words,
      };
    });
  }),
);
