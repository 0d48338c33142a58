// What the widgets and the docs site share with the core. None of it is promised, and it loads no ruleset.
export { type HelpfulChange, helpfulChanges, type Prospect, prospectOf } from "./advice/improvements.ts";
export { ACTOR_FIELD_NAMES, ACTOR_FIELDS, isActingField, isActorField } from "./character/actor-fields.ts";
export { skillPoints } from "./character/illegal-ranks.ts";
export { keyOfClass, type NewLevel, newLevel } from "./character/new-level.ts";
export { requireActor } from "./character/require-actor.ts";
export { USUAL_SCORE } from "./character/scores.ts";
export { type Synergy, synergiesOf } from "./character/synergies.ts";
export { BONUS_TYPES } from "./character/unknown-names.ts";
export { contestsAgainst } from "./checks/contests-against.ts";
export { answeringTask } from "./checks/opponent.ts";
export { prepare } from "./checks/prepare.ts";
export { ranksBehindTotals, sheetTotals, withTotalsFollowing } from "./checks/printed-totals.ts";
export { atDc, canStateDc, concealed, limitAtDc, withoutDc } from "./checks/stated-dc.ts";
export { ABILITY_NAMES, ABILITY_SKILL, SIZES } from "./engine/actor.ts";
export { FACES, randomDice } from "./engine/dice.ts";
export {
  MODIFIER_RANGE,
  type Row,
  requireValue,
  type Values,
} from "./engine/inputs.ts";
export { progressAfter, type Work } from "./engine/long-task.ts";
export { isOfSkill, own, splitSpecialty, toId, toKebabCase, toName } from "./engine/names.ts";
export { nearestName } from "./engine/nearest-name.ts";
export { remembered } from "./engine/remembered.ts";
export { requireNumber } from "./engine/require.ts";
export { canonicalSkill, type Rules, skillName } from "./engine/rules.ts";
export { verbOf } from "./engine/ruleset.ts";
export { type Term, termLabel } from "./engine/terms.ts";
export { duration, spanText, type TimeSpan } from "./engine/time.ts";
export { capitalized, count, feetText, listOf, numeral, percent, signed, sumText } from "./engine/wording.ts";
export { replaceName, type UnknownName, unknownNames } from "./reading/unknown-names.ts";
export { RULESET_IDS, RULESETS, type RulesetId } from "./rulesets.ts";
export { EXTENDED_LIMITS, MOST_A_SIDE } from "./scenes/limits.ts";
export {
  ANYONE,
  type DcEntry,
  type DcRow,
  type DcSection,
  dcTable,
  farthestOnTen,
  hasDcTable,
  makesRow,
  rowChance,
  tabledTasks,
} from "./tables/index.ts";
export {
  formulaLines,
  opposingFigure,
  opposingValue,
  type TermValue,
} from "./text/formula-figures.ts";
export { describeInfluence, influencesIn } from "./text/list-influences.ts";
export { type Formula, type NamedTerm, readFormula } from "./text/read-formula.ts";
export { readActorField, readValue } from "./text/read-input.ts";
export { type ListedPerson, type PeopleList, readPeopleList } from "./text/read-people.ts";
export { readTime } from "./text/read-time.ts";
