import { ACTOR_RANGES } from "../character/actor-ranges.ts";
import { ABILITY_NAMES, type Ability, type Actor, SIZES } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { choice, flag, type Input, number, optionalNumber } from "../engine/inputs.ts";
import { splitSpecialty, toName } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import type { Task } from "../engine/task.ts";
import type { Term } from "../engine/terms.ts";

type Words = { readonly kind: "text"; readonly label: string; readonly hint: string };

export type ActorFact = (Input | Words) & {
  /** An actor's field, or one entry of it: "ranks.jump", "abilities.str", "feats.run". */
  readonly name: string;
  /** It matters only to a built character, because a printed total already holds it. */
  readonly inTotal: boolean;
};

const oneOf = (label: string, none: string, ids: readonly string[]): Input =>
  choice(label, { "": none, ...Object.fromEntries(ids.map((id) => [id, toName(id)])) });

const speed = (label: string): Input => optionalNumber(label, { ...ACTOR_RANGES.speed, unit: "ft" });

function describeFact(name: string, rules: Rules): Input | Words | undefined {
  const [list, key = ""] = name.split(".");
  switch (list as keyof Actor) {
    case "ranks":
      return number(`Ranks in ${skillName(rules, key)}`, { max: 100, fractions: true });
    case "abilities":
      return number(ABILITY_NAMES[key as Ability], { max: 100, default: 10 });
    case "feats":
      return flag(toName(splitSpecialty(key)[0]));
    case "classes":
      return { kind: "text", label: "Classes", hint: "As in: rogue 3, fighter 1" };
    case "race":
      return oneOf("Race", "Not given", Object.keys(rules.races));
    case "size":
      return oneOf("Size", "By race", SIZES);
    case "familiar":
      return oneOf("Familiar", "None", rules.familiars);
    case "armor":
      return oneOf("Armor", "None", Object.keys(rules.armor));
    case "shield":
      return oneOf("Shield", "None", Object.keys(rules.shields));
    case "carriedPounds":
      return optionalNumber("Weight carried", { ...ACTOR_RANGES.carriedPounds, unit: "lb", hint: "Armor included." });
    case "heightInches":
      return optionalNumber("Height", { ...ACTOR_RANGES.heightInches, unit: "in" });
    case "speed":
      return speed("Speed");
    case "climbSpeed":
      return speed("Climb speed");
    case "swimSpeed":
      return speed("Swim speed");
    case "quadruped":
      return flag("Four-legged");
    case "npc":
      return flag("Is an NPC");
    default:
      return undefined;
  }
}

/** The facts about an actor that can change a task's answer, for a form to ask. */
export function describeActor(task: Task, specialty?: string): ActorFact[] {
  const { skill } = task;
  const { rules } = skill;
  const skillId = specialty && specialty !== BEST_SPECIALTY ? `${skill.id}:${specialty}` : skill.id;
  const ownRanks = `ranks.${skillId}`;
  const abilities = (task.ability && !skill.ability ? Object.keys(ABILITY_NAMES) : [skill.ability ?? "str"]).map(
    (id) => `abilities.${id}`,
  );
  const sourcesOf = (term: Term): (string | undefined)[] => [
    term.race && "race",
    term.class && "classes",
    term.familiar && "familiar",
    term.synergy && `ranks.${canonicalSkill(rules, term.synergy)}`,
    term.feat && `feats.${term.feat}`,
    term.id === "feat-skill-focus" ? `feats.skill-focus:${skillId}` : undefined,
    term.reads,
  ];
  const burden = ["armor", "shield", "carriedPounds", "abilities.str"];
  const byTask = [
    ...task.reads.flatMap((fact) =>
      fact === "ranks" ? ownRanks : fact === "abilities" ? abilities : fact.replace("feat:", "feats."),
    ),
    ...[...task.dc, ...task.bonus].flatMap(sourcesOf),
    ...task.needs.flatMap(({ classes, feat }) => [classes && "classes", feat && `feats.${feat}`]),
    ...(task.armorPenalty ? burden : []),
    task.opposed && rules.playersRoll && "npc",
  ];
  const byTotal = [
    ownRanks,
    ...abilities,
    "race",
    ...(skill.armorPenalty ? burden : []),
    ...skill.modifiers.flatMap(sourcesOf),
  ];
  return [...new Set([...byTotal, ...byTask])].flatMap((name) => {
    const fact = name && describeFact(name, rules);
    return fact ? { ...fact, name, inTotal: !byTask.includes(name) } : [];
  });
}
