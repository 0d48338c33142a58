// What each tag offers a page: its attributes, events, parts and CSS properties.
import { ACTOR_FIELDS, RULESET_IDS } from "@skillwright/core/internal";
import { NAMEABLE, tasksOf } from "./tags.js";

const OPTIONS = {
  ruleset: [
    RULESET_IDS.map((id) => `"${id}"`).join(" | "),
    "The rules. Else an ancestor's data-skill-ruleset, else srd30.",
  ],
  units: ['"imperial" | "metric"', "The units shown and typed. Else an ancestor's data-skill-units."],
  houseRules: [
    "string",
    "A house-rules file's URL, or an inline JSON script's id. Else an ancestor's data-skill-house-rules.",
  ],
};

const LAYOUT = {
  layout: ['"card" | "line"', "A card, or one line that opens into it. Else an ancestor's data-skill-layout."],
};

const CHECK_OPTIONS = {
  task: ["string", "The task to show, by its verb or its id."],
  locked: ["string", "The attributes that readers cannot change, such as: task distance-feet."],
  conceal: ["boolean", "Shows only the total rolled, with no DC, odds or outcome."],
  die: ["number", "The die that was rolled, from 1 to 20."],
  member: ["string", "The party member who acts, by name."],
  opponentDie: ["number", "The opponent's die, in an opposed check."],
};

const ACTOR_DESCRIPTIONS = {
  name: "The character's name, for copied results.",
  npc: "The character is an NPC.",
  bonus: "The sheet's total for this skill.",
  totals: "Printed totals, as in: listen +4, spot +6.",
  ranks: "Ranks, as in: jump 5, tumble 5.",
  abilities: "Final ability scores, as in: str 14, dex 12.",
  race: "The character's race.",
  size: "The character's size, where it does not follow from the race.",
  quadruped: "The character has four legs.",
  heightInches: "The character's height.",
  classes: "Levels, with the first class first, as in: rogue 3, fighter 1.",
  classSkills: "Class skills beyond the classes' own lists.",
  feats: "Feats, as in: run, skill-focus:jump.",
  familiar: "The kind of familiar.",
  armor: "The armor worn, such as chain-shirt.",
  shield: "The shield carried, such as heavy-steel.",
  carriedPounds: "The weight carried, armor included.",
  speed: "Current speed in feet, where it does not follow from race, armor and load.",
  climbSpeed: "A climb speed in feet.",
  swimSpeed: "A swim speed in feet.",
  bonuses: "Other bonuses, as in: jump +5 competence Ring.",
  magicItems: "Magic items worn, as in: cloak of elvenkind, gloves of Dexterity +2.",
  affectedBy: "Conditions and spells that hold for now, as in: shaken, heroism, 2 negative levels.",
};

const EVENTS = {
  "skill-change":
    "The reader changed a field. The detail has task, inputs, actor, odds and, once a die is set, result.",
  "skill-roll": "The reader rolled, or took 10 or 20. The detail is the same, with the core's result.",
};

export const CSS_PROPERTIES = {
  "--skill-font": "The text's font family. The page's, by default.",
  "--skill-heading-font": "The font family of the title and the answer.",
  "--skill-font-size": "The text's size. The page's, and at least 14px, by default.",
  "--skill-color": "The text's colour. The page's, by default.",
  "--skill-background": "The card's background. None, by default.",
  "--skill-accent": "The title, the top rule and the Roll button.",
  "--skill-success": "The bars and rows of success.",
  "--skill-error": "Error messages.",
  "--skill-border": "The colour of the card's border and rules.",
  "--skill-radius": "The corners of the card and its controls.",
  "--skill-padding": "The space inside the card.",
  "--skill-max-width": "The widget's greatest width. 44em, by default.",
};

/** A part means the same in every element that has it. */
const PARTS = {
  card: "The whole card.",
  title: "The title.",
  ruleset: "The ruleset's name.",
  answer: "The headline result.",
  error: "An error message.",
  field: "A label with its control.",
  input: "A text box, list or tick box.",
  button: "An action's button.",
  dice: "The row of Roll and its neighbours.",
  options: "The disclosure of further inputs and actions.",
  breakdown: "The disclosure of each line and its source.",
  rule: "The disclosure of the rule in plain words.",
  help: 'The disclosure "What would help?".',
  table: "The table.",
  row: "One row of a table or a list.",
  chart: "The chance of each outcome.",
  scene: "The scene that the check on the screen is a step of.",
  figure: "A picture of the check, or its key figures.",
  steps: "The steps rolled so far.",
  notice: "A message beside the answer, or about a paste, a shared party or storage.",
  text: "The words in the sentence.",
  opener: "The button that opens the popover: a small die, but for a creature's total.",
  popover: "The popover.",
  grid: "The grid of members by skills.",
  columns: "The disclosure where the grid's skills are chosen.",
  opponents: "The list of opponents.",
  log: "The log of rolls.",
};
const CARD_PARTS = ["card", "title", "ruleset", "answer", "error"];
const FORM_PARTS = ["field", "input", "button", "dice", "options", "breakdown", "rule", "notice"];
const WITH_FIGURE = ["balance", "craft", "jump", "profession", "swim"];

export function summaryOf({ skill, isTable, surface }) {
  if (surface) return surface.summary;
  if (!hasForm({ skill })) return "The languages and their alphabets.";
  const subject = skill?.name ?? "the skill that its skill attribute names";
  return isTable ? `A table of DCs for ${subject}.` : `A calculator for ${subject}.`;
}

export const hasForm = ({ skill }) => !skill || tasksOf([skill]).length > 0;

export const eventsOf = (tag) => tag.surface?.events ?? (hasForm(tag) ? EVENTS : {});

export function partsOf(tag) {
  const calculatorParts = WITH_FIGURE.includes(tag.skill?.id) ? ["chart", "figure", "help"] : ["chart", "help"];
  const names = tag.surface?.parts ?? [
    ...CARD_PARTS,
    ...(hasForm(tag) ? FORM_PARTS : []),
    ...(tag.isTable ? ["table", "row"] : calculatorParts),
  ];
  return Object.fromEntries(names.map((name) => [name, PARTS[name]]));
}

function inputTypes(input) {
  if (input.kind === "flag") return ["boolean"];
  if (input.kind === "number") return ["number"];
  return input.open ? ["string"] : input.rows.map(({ id }) => JSON.stringify(id));
}

function inputsOf(skills) {
  const found = new Map();
  for (const [name, input] of tasksOf(skills).flatMap(({ inputs }) => Object.entries(inputs))) {
    const { types = [], description = `${input.label}.` } = found.get(name) ?? {};
    found.set(name, { types: [...new Set([...types, ...inputTypes(input)])], description });
  }
  return Array.from(found, ([name, { types, description }]) => ({ name, type: types.join(" | "), description }));
}

const listed = (table) => Object.entries(table).map(([name, [type, description]]) => ({ name, type, description }));

const ACTOR_PROPERTIES = Object.entries(ACTOR_FIELDS)
  .filter(([, { onlyAsOpponent }]) => !onlyAsOpponent)
  .map(([name]) => ({ name, type: `Actor["${name}"]`, description: ACTOR_DESCRIPTIONS[name] }));

/** A surface.json may add the actor's fields, and the inputs of "any" skill or of those that it lists. */
function selfDescribed({ properties, feature, hasActor, inputsOf: skillIds = [] }) {
  const skills = NAMEABLE.filter(({ id }) => skillIds === "any" || skillIds.includes(id));
  const shared = [...(hasActor ? ACTOR_PROPERTIES : []), ...inputsOf(skills)];
  return [
    ...listed({ ...properties, ...(feature === "scenes" && LAYOUT), ...OPTIONS }),
    ...shared.filter(({ name }) => !(name in properties)),
  ];
}

/** A tag's properties. Each has an attribute of the same name in kebab case. */
export function propertiesOf(tag) {
  if (tag.surface) return selfDescribed(tag.surface);
  if (!hasForm(tag)) return listed({ ...LAYOUT, ...OPTIONS });
  return [
    ...(tag.skill ? [] : listed({ skill: ["string", "The skill or the ability, by its id or its name."] })),
    ...inputsOf(tag.skill ? [tag.skill] : NAMEABLE),
    ...ACTOR_PROPERTIES,
    ...listed({ ...CHECK_OPTIONS, ...LAYOUT, ...OPTIONS }),
  ];
}
