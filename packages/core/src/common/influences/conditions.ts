import { type Catalogue, catalogueOf, type Parameter } from "../../engine/influence.ts";
import { ACTIONS, beyondMoving, EVERYTHING, MOVEMENT, RAGE_BAN, RUNNING, SIGHT, SPEECH } from "./bans.ts";
import { everyCheck, everyRoll, forEachAbility, INVISIBLE } from "./terms.ts";

const COUNT: Parameter = { kind: "count", least: 1, most: 100 };

export const CONDITIONS: Catalogue = catalogueOf("condition", "3.5 SRD, Conditions", {
  blinded: {
    also: ["blind", "blindness"],
    skills: { search: -4, str: -4, dex: -4 },
    inputs: { eyesight: ["blinded"] },
    halfSpeed: "exact",
    forbids: [SIGHT],
  },
  cowering: { forbids: ACTIONS },
  dazed: { forbids: ACTIONS },
  dazzled: { skills: { search: -1, spot: -1 }, attackRolls: -1, inputs: { eyesight: ["dazzled"] } },
  dead: { forbids: [{ ...EVERYTHING, atZero: ["con"] }] },
  deafened: { also: ["deaf", "deafness"], forbids: [{ what: "listening", checks: ["listen"] }] },
  disabled: { halfSpeed: "exact" },
  dying: { forbids: [{ ...EVERYTHING, except: ["autohypnosis.resist-dying"] }] },
  entangled: { scores: { dex: -4 }, attackRolls: -2, halfSpeed: "exact", forbids: [RUNNING] },
  exhausted: { degree: ["fatigue", 2], scores: { str: -6, dex: -6 }, halfSpeed: "exact", forbids: [RUNNING] },
  fascinated: {
    // One who takes no actions makes even a plain check of these only as a reaction.
    skills: { reaction: -4, listen: -4, spot: -4, "sense-motive.check": -4, "concentration.check": -4 },
    inputs: { fascinated: [true] },
    forbids: ACTIONS,
  },
  fatigued: { degree: ["fatigue", 1], scores: { str: -2, dex: -2 }, forbids: [RUNNING] },
  frightened: { degree: ["fear", 2], ...everyRoll(-2) },
  // One who is only bound may still try to get free.
  helpless: { setsScores: { dex: 0 }, forbids: [{ ...MOVEMENT, except: ["escape-artist", "ability.break"] }] },
  invisible: { also: ["invisibility", "greater-invisibility"], cite: "3.5 SRD, Hide", ...INVISIBLE },
  nauseated: {
    forbids: [
      ...beyondMoving("more than a move action"),
      RUNNING,
      { what: "more than a move action", checks: ["escape-artist", "ability.break", "ability.heave"] },
      {
        what: "whatever needs attention",
        checks: ["concentration", "spellcraft.cast-fire-underwater", "use-magic-device", "use-psionic-device"],
      },
    ],
  },
  "negative-level": {
    also: ["energy-drained"],
    parameter: COUNT,
    ...everyRoll("-x"),
    effectiveLevel: "-x",
    forbids: [{ ...EVERYTHING, what: "every check once they equal the Hit Dice", atHitDice: true }],
  },
  panicked: {
    degree: ["fear", 3],
    ...everyCheck(-2),
    saves: { all: -2 },
    forbids: beyondMoving("anything but fleeing"),
  },
  paralyzed: {
    setsScores: { str: 0, dex: 0 },
    forbids: [
      { ...MOVEMENT, atZero: ["str", "dex"] },
      { ...SPEECH, atZero: ["dex"] },
    ],
  },
  petrified: { forbids: [EVERYTHING] },
  pinned: { forbids: [{ ...MOVEMENT, except: ["escape-artist", "ability.check"] }] },
  shaken: { degree: ["fear", 1], ...everyRoll(-2) },
  sickened: everyRoll(-2),
  stunned: { forbids: ACTIONS },
  unconscious: {
    also: ["stable"],
    forbids: [{ ...EVERYTHING, except: ["ability.survive-burial"], atZero: ["int", "wis", "cha"] }],
  },
  ...forEachAbility((ability, name) => [
    `${ability}-damage`,
    { name: `${name} damage`, parameter: COUNT, scores: { [ability]: "-x" } },
  ]),
  ...forEachAbility((ability, name) => [
    `${ability}-drain`,
    { name: `${name} drain`, parameter: COUNT, scores: { [ability]: "-x" } },
  ]),
});

export const CLASS_FEATURES: Catalogue = catalogueOf("class-feature", "3.5 SRD, Barbarian", {
  rage: {
    also: ["raging"],
    byLevelOf: "barbarian",
    steps: { 1: 4, 11: 6, 20: 8 },
    scores: { str: "+x", con: "+x" },
    saves: { will: "+x/2" },
    saveType: "morale",
    forbids: [RAGE_BAN],
  },
  "inspire-competence": {
    cite: "3.5 SRD, Bard",
    parameter: { kind: "skill" },
    type: "competence",
    skills: { chosen: 2 },
  },
});
