// What a character can do at once: choose otherwise, get a hand, or carry less.
import { findInfluence } from "../character/find-influence.ts";
import { rolledIn } from "../checks/influence-reach.ts";
import type { Prepared } from "../checks/prepare.ts";
import { BOONS } from "../common/influences/boons.ts";
import type { Actor } from "../engine/actor.ts";
import type { Input, InputValue } from "../engine/inputs.ts";
import { holdsIn } from "../engine/rule.ts";
import type { Change } from "./change.ts";
import { withSheet } from "./sheet.ts";

type Option = readonly [value: InputValue, label: string, note?: string];

function optionsOf(input: Input, current: InputValue): Option[] {
  const { upToCharacter, label, hint } = input;
  const without = typeof upToCharacter === "string" ? upToCharacter : `Without "${label}"`;
  if (!upToCharacter || current === undefined) return [];
  if (input.kind === "choice") return input.rows.map((row) => [row.id, row.label]);
  if (input.kind === "number") return [[input.min, without]];
  return [current ? [false, without] : [true, label, hint]];
}

const choices = ({ task, setup }: Prepared): Change[] =>
  Object.entries(task.inputs).flatMap(([name, input]) =>
    optionsOf(input, setup.inputs[name])
      .filter(([value]) => value !== setup.inputs[name])
      .map(([value, label, note]) => ({
        id: `${name} ${value}`,
        group: "now",
        label,
        note,
        inputs: { [name]: value },
      })),
  );

function aid({ task, setup }: Prepared): Change[] {
  const { skill, solo = skill.solo ?? skill.inAGroup !== undefined } = task;
  if (solo || task.general === "aid" || rolledIn(task, setup).kinds?.includes("reaction")) return [];
  const helpers = Number(setup.inputs.helpers);
  const label = helpers > 0 ? "One more helper" : "A helper";
  const isLimited = (skill.trainedOnly && !task.untrained) || task.needs.some(holdsIn(setup));
  const note = `${isLimited ? "who could try it alone, and " : ""}whose aid check succeeds`;
  return [{ id: "aid", group: "now", label, note, inputs: { helpers: helpers + 1 } }];
}

/** The fields of an actor out of their armor, whose magic comes off with it. */
function unarmored({ setup: { character, rules } }: Prepared): Actor {
  const isKept = (text: string): boolean =>
    BOONS[findInfluence(rules, "magicItems", text)?.entry.id ?? ""]?.needs !== "armor";
  const kept = (list: Actor["magicItems"]) => (list?.every(isKept) ? list : list?.filter(isKept));
  const { magicItems, affectedBy } = character.actor;
  return { armor: undefined, magicItems: kept(magicItems), affectedBy: kept(affectedBy) };
}

function burdens(check: Prepared): Change[] {
  const { character } = check.setup;
  const { actor, armor, shield, carriedPounds } = character.sheet ?? character;
  const without = (id: string, label: string, fields: Actor, note?: string): Change => ({
    id: `without ${id}`,
    group: "now",
    label,
    note,
    actor: withSheet(check, fields),
  });
  const lighterBy = (pounds: number): Actor =>
    actor.carriedPounds === undefined ? {} : { carriedPounds: Math.max(0, carriedPounds - pounds) };
  const hasPack = carriedPounds > (armor?.pounds ?? 0) + (shield?.pounds ?? 0);
  return [
    armor &&
      without(
        "armor",
        "Taking off the armor",
        { ...unarmored(check), ...lighterBy(armor.pounds) },
        "beforehand, as it takes a minute or more",
      ),
    shield && without("shield", "Leaving the shield", { shield: undefined, ...lighterBy(shield.pounds) }),
    hasPack && without("pack", "Putting down the load", { carriedPounds: undefined }),
  ].flatMap((change) => change || []);
}

export const changesNow = (check: Prepared): Change[] => [...choices(check), ...aid(check), ...burdens(check)];
