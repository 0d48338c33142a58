// What one more level gives. A sheet keeps no history, so it is worked out from the character as they then are.
import type { Actor, Character } from "../engine/actor.ts";
import type { ClassTable } from "../engine/classes.ts";
import type { Breakdown } from "../engine/lines.ts";
import { own, toId, toName } from "../engine/names.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import { characterIn } from "./character-in.ts";
import { characterLevel } from "./class-skills.ts";
import { USUAL_SCORE } from "./scores.ts";
import { levelPoints } from "./skill-points.ts";

export interface NewLevel {
  /** Undefined for a class from another book. */
  readonly points: Breakdown | undefined;
  /** False for a creature with Hit Dice besides its classes, which `rankRules` does not count. */
  readonly hasLimits: boolean;
  /** What was assumed, and what is left to the reader. */
  readonly notes: readonly string[];
}

function notesOnClass(id: string, table: ClassTable | undefined, character: Character): string[] {
  const name = toName(id);
  if (!table) return [`These rules do not know the points or the skills of ${name}, so each rank counts as 1 point.`];
  const { race, actor } = character;
  const notes = [
    actor.abilities?.int === undefined && `No Intelligence was given, so this assumes ${USUAL_SCORE}.`,
    race === undefined && "No race was given, so this leaves out a human's extra point.",
    table.prestige && character.level(id) === 1 && `${name} is a prestige class. Its requirements are not checked.`,
    table.picksSkills && !actor.classSkills && `Every skill counts as a class skill until the ${id}'s own are added.`,
    table.domainSkills &&
      !actor.classSkills &&
      "The skills of a domain or a discipline are cross-class until they are added.",
  ];
  return notes.flatMap((note) => note || []);
}

/** `actor` already has the level, and any score that rose with it. It is not their 1st. */
export function newLevel(ruleset: Ruleset, actor: Actor, classId: string): NewLevel {
  const character = characterIn(ruleset, actor);
  const table = own(ruleset.rules.classTables, classId);
  const hasLimits = (character.hitDice ?? 0) <= characterLevel(character);
  return {
    points: table && levelPoints({ id: classId, table }, character, character.race === "human"),
    hasLimits,
    notes: [
      ...notesOnClass(classId, table, character),
      ...(hasLimits ? [] : ["With Hit Dice besides the class levels, the limits on ranks are not checked."]),
    ],
  };
}

/** The key under which an actor holds a class, however it was written, or else the class's id. */
export const keyOfClass = ({ classes = {} }: Actor, classId: string): string =>
  Object.keys(classes).find((name) => toId(name) === classId) ?? classId;
