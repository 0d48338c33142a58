import { ACTOR_FIELDS, isActorField, type TableField } from "../character/actor-fields.ts";
import { USUAL_SCORE } from "../character/scores.ts";
import { ABILITY_NAMES, ABILITY_SKILL, type Actor } from "../engine/actor.ts";
import { BEST_SPECIALTY } from "../engine/general-inputs.ts";
import { choice, flag, type Input, number, optionalNumber } from "../engine/inputs.ts";
import { own, splitSpecialty, toName } from "../engine/names.ts";
import { canonicalSkill, type Rules, skillName } from "../engine/rules.ts";
import type { Task } from "../engine/task.ts";
import type { Term } from "../engine/terms.ts";

/** A fact that is typed as text, which `readInput` reads. */
type Words = { readonly kind: "text"; readonly label: string; readonly hint: string };

/** One fact about an actor that a form can ask for, described as an input is. */
export type ActorFact = (Input | Words) & {
  /** An actor's field, or one entry of it: "ranks.jump", "abilities.str", "feats.run". */
  readonly name: string;
  /** It matters only to a built character, because a printed total already holds it. */
  readonly inTotal: boolean;
};

/** One entry of a table: a skill's ranks, or an ability's score. */
function describeEntry({ label, keys, min, max, fractions = false }: TableField, key: string, rules: Rules): Input {
  const ability = keys && own(keys, key);
  if (ability) return number(ability, { min, max, default: USUAL_SCORE });
  return number(`${label} in ${skillName(rules, key)}`, { min, max, fractions });
}

/** A whole list is not asked for: only the entries that matter are. */
function describeField(name: keyof Actor, key: string | undefined, rules: Rules): Input | Words | undefined {
  const field = ACTOR_FIELDS[name];
  switch (field.kind) {
    case "flag":
      return flag(field.label);
    case "number": {
      const { label, min, max, unit, hint } = field;
      return optionalNumber(label, { min, max, ...(unit && { unit }), ...(hint && { hint }) });
    }
    case "choice":
    case "id":
    case "armor": {
      const names = Object.fromEntries(field.choices(rules).map((id) => [id, toName(id)]));
      return choice(field.label, { "": field.noneLabel, ...names });
    }
    case "table":
      if (key) return describeEntry(field, key, rules);
      return { kind: "text", label: field.label, hint: `As in: ${field.example}` };
    case "ids":
      return key ? flag(toName(splitSpecialty(key)[0])) : undefined;
    case "text":
    case "bonuses":
    case "influences":
      return undefined;
  }
}

function describeFact(path: string, rules: Rules): Input | Words | undefined {
  const [name = "", key] = path.split(".");
  return isActorField(name) ? describeField(name, key, rules) : undefined;
}

/** The facts about an actor that can change a task's answer, for a form to ask. */
export function describeActor(task: Task, specialty?: string): ActorFact[] {
  const { skill } = task;
  const { rules } = skill;
  const skillId = specialty && specialty !== BEST_SPECIALTY ? `${skill.id}:${specialty}` : skill.id;
  const ownRanks = `ranks.${skillId}`;
  const ability = skill.ability ?? task.fixedAbility;
  const abilities = (ability ? [ability] : Object.keys(ABILITY_NAMES)).map((id) => `abilities.${id}`);
  const sourcesOf = (term: Term): (string | undefined)[] => [
    term.race && "race",
    term.class && "classes",
    term.familiar && "familiar",
    term.synergy && `ranks.${canonicalSkill(rules, term.synergy)}`,
    term.feat && `feats.${term.feat}`,
    term.id === "feat-skill-focus" ? `feats.skill-focus:${skillId}` : undefined,
    term.reads,
  ];
  const pathsOf = (fact: Task["reads"][number]): string | string[] => {
    if (fact === "ranks") return ownRanks;
    return fact === "abilities" ? abilities : fact.replace("feat:", "feats.");
  };
  const burden = ["armor", "shield", "carriedPounds", "abilities.str"];
  const byTask = [
    ...task.reads.flatMap(pathsOf),
    ...[...task.dc, ...task.bonus].flatMap(sourcesOf),
    ...task.needs.flatMap(({ classes, feat }) => [classes && "classes", feat && `feats.${feat}`]),
    ...(task.armorPenalty ? burden : []),
    task.opposed && rules.playersRoll && "npc",
  ];
  const ofSkill = [
    ownRanks,
    ...abilities,
    "race",
    ...(skill.armorPenalty ? burden : []),
    ...skill.modifiers.flatMap(sourcesOf),
  ];
  // An ability has no ranks and no Skill Focus. A race gives a size and a speed.
  const byTotal = skill.id === ABILITY_SKILL ? ["race"] : ofSkill;
  return [...new Set([...byTotal, ...byTask])].flatMap((name) => {
    const fact = name && describeFact(name, rules);
    return fact ? { ...fact, name, inTotal: !byTask.includes(name) } : [];
  });
}
