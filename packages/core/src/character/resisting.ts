// The figures that a character resists with where no skill does, as what is switched on leaves them.
import { type Ability, type Character, SIZES } from "../engine/actor.ts";
import { type ActiveInfluence, type Figure, figureOf, type Influence } from "../engine/influence.ts";
import { addUp, type Line } from "../engine/lines.ts";
import { toName } from "../engine/names.ts";
import type { OwnValue } from "../engine/other-side.ts";
import { SHEET } from "../engine/rules.ts";
import { signed } from "../engine/wording.ts";
import { inForce } from "./influences.ts";
import { missingScore, scoreChangeLines, turnsOnMissingScore } from "./score-change.ts";
import { touchesScore } from "./scores.ts";

const GRAPPLE = "3.5 SRD, Grapple";
const GRAPPLE_PER_SIZE = 4;
const USUAL_LEVEL = 1;
const HALFLING_COURAGE: Line = {
  label: "Halfling, against fear",
  value: 2,
  type: "morale",
  cite: "3.5 SRD, Halflings",
};

/** What an entry gives to one kind of roll, and the type of that bonus. */
type Effect = (entry: Influence) => readonly [figure: Figure | undefined, type: string | undefined];

const onAttackRolls: Effect = ({ attackRolls, type }) => [attackRolls, type];
const onSave =
  (save: "reflex" | "will"): Effect =>
  ({ saves, saveType, type }) => [saves?.[save] ?? saves?.all, saveType ?? type];

function linesOf(influences: readonly ActiveInfluence[], effect: Effect): Line[] {
  return influences.flatMap(({ entry, label, x, outdoneBy }) => {
    const [figure, type = "untyped"] = effect(entry);
    if (figure === undefined) return [];
    return { label, value: figureOf(figure, x), cite: entry.cite, type, ...(outdoneBy && { suppressedBy: outdoneBy }) };
  });
}

const sumOf = (lines: readonly Line[], assumes: readonly string[]): OwnValue => ({
  value: addUp(lines).total,
  lines,
  assumes,
});

/** The guesses at what is switched on that bear on a roll. */
function guessesAt(character: Character, ability: Ability, effect: Effect): string[] {
  const bearing = inForce(character.influences).filter(
    (each) => effect(each.entry)[0] !== undefined || touchesScore(each, ability),
  );
  return bearing.flatMap(({ assumes }) => assumes ?? []);
}

/** A printed figure holds the magic items, so they come out of it, and then stack like anything else. */
function changed(character: Character, name: string, printed: number, ability: Ability, effect: Effect) {
  const { influences } = character;
  const items = influences.filter(({ onSheet }) => onSheet);
  const held = addUp(linesOf(items, effect)).total;
  const label = held ? `${name} of ${signed(printed)}, less the items in it` : name;
  return {
    lines: [
      { label, value: printed - held, cite: SHEET },
      ...scoreChangeLines(character, ability),
      ...linesOf(influences, effect),
    ],
    assumes: [
      ...guessesAt(character, ability, effect),
      ...(turnsOnMissingScore(character, ability) ? missingScore(character, ability) : []),
    ],
  };
}

/** The Known Lands attack score is 12 + bonus. Its line on save scores is lost, so the same base is assumed. */
export const ASSUMED_SAVE_BASE = 12;

export function reflexSaveOf(character: Character): OwnValue {
  const { reflexSave } = character.actor;
  const { lines, assumes } = changed(character, "Reflex save", reflexSave ?? 0, "dex", onSave("reflex"));
  return sumOf(lines, [...(reflexSave === undefined ? ["Reflex +0"] : []), ...assumes]);
}

const levelOf = ({ hitDice = USUAL_LEVEL }: Character): number => Math.floor(hitDice);
const missingLevel = ({ hitDice }: Character): string[] => (hitDice === undefined ? [`level ${USUAL_LEVEL}`] : []);
const missingBaseAttack = ({ actor }: Character): string[] =>
  actor.baseAttack === undefined ? ["base attack +0"] : [];

/** What a spell adds to the printed base attack bonus, by making it the character level. */
function baseAttackGain(character: Character): { lines: Line[]; assumes: string[] } {
  const cause = character.influences.find(({ entry }) => entry.fullBaseAttack);
  if (!cause) return { lines: [], assumes: [] };
  const value = Math.max(0, levelOf(character) - (character.actor.baseAttack ?? 0));
  return {
    lines: [{ label: `${cause.label}: base attack equals level`, value, cite: cause.entry.cite }],
    assumes: [...missingLevel(character), ...missingBaseAttack(character)],
  };
}

export function baseAttackOf(character: Character): OwnValue {
  const gain = baseAttackGain(character);
  const printed = { label: "Base attack bonus", value: character.actor.baseAttack ?? 0, cite: SHEET };
  return sumOf([printed, ...gain.lines], [...missingBaseAttack(character), ...gain.assumes]);
}

const grappleForSize = ({ size }: Character): number =>
  GRAPPLE_PER_SIZE * (SIZES.indexOf(size) - SIZES.indexOf("medium"));

/** A grapple check is like a melee attack roll. Where none is printed, it is built from base attack, Strength and size. */
export function grappleOf(character: Character): OwnValue {
  const { actor, sheet = character } = character;
  const printed = actor.grapple ?? (actor.baseAttack ?? 0) + sheet.modifier("str") + grappleForSize(sheet);
  const { lines, assumes } = changed(character, "Grapple modifier", printed, "str", onAttackRolls);
  const growth = grappleForSize(character) - grappleForSize(sheet);
  const gain = baseAttackGain(character);
  return sumOf(
    [
      ...lines,
      ...(growth ? [{ label: `Now ${toName(character.size)}`, value: growth, cite: GRAPPLE }] : []),
      ...gain.lines,
    ],
    [...(actor.grapple === undefined ? [`grapple ${signed(printed)}`] : []), ...assumes, ...gain.assumes],
  );
}

/** What a level check adds to the die. */
export function effectiveLevelOf(character: Character): OwnValue {
  const drained = linesOf(character.influences, ({ effectiveLevel }) => [effectiveLevel, undefined]);
  const level = { label: "Level or Hit Dice", value: levelOf(character), cite: SHEET };
  return sumOf([level, ...drained], missingLevel(character));
}

export const wisdomOf = (character: Character): OwnValue => ({
  value: character.score("wis"),
  assumes: missingScore(character, "wis"),
});

/** What is special to fear, and what is switched on for any Will save. A negative level has counted as a level lost. */
export function fearModifierOf(character: Character): OwnValue {
  const switchedOn = character.influences.filter(({ onSheet, entry }) => !onSheet && !entry.effectiveLevel);
  const racial = character.race === "halfling" ? [HALFLING_COURAGE] : [];
  return sumOf([...racial, ...linesOf(switchedOn, onSave("will"))], guessesAt(character, "wis", onSave("will")));
}

/** A sheet writes 0 for the Intelligence that a creature never had. */
export const isMindless = ({ actor }: Character): boolean => actor.abilities?.int === 0;
