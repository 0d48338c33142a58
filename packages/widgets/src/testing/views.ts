// A widget with no element: its view, and the steps that a reader takes.
import { srd35 } from "@skillwright/core/srd35";
import { calculatorView } from "../views/calculator/calculator-view.ts";
import { entering, inTurn, newReader } from "../views/form/reader.ts";
import { namedSkillsOf, sentenceView } from "../views/sentence/sentence-view.ts";
import { storesWith } from "./stored.ts";

/** `page` has the tag's attributes, in camel case. `viewOf` is given the ruleset and the context. */
export function widget(viewOf, { page = {}, ruleset = srd35, skillId, ...people } = {}) {
  const entries = new Map(Object.entries(page).map(([name, value]) => [name, { origin: "page", value: `${value}` }]));
  const around = {
    page: { entries, entryNames: Object.keys(page), skillId },
    settings: { units: "imperial", layout: "card", rulesetId: ruleset.id },
    stored: storesWith(people),
    pageParty: {},
  };
  let reader = newReader(0);
  const self = {
    stores: around.stored,
    get view() {
      return viewOf(ruleset, { ...around, reader });
    },
    act(...steps) {
      reader = inTurn(...steps)(self.view.context.reader);
      return self;
    },
    enter: (changes) => self.act(entering(changes, "imperial")),
  };
  return self;
}

export const calculator = (skillId, options) =>
  widget(
    (ruleset, context) =>
      calculatorView(
        options?.handMade ?? {},
        { skill: ruleset.skill(skillId), opposingSkills: ruleset.skills },
        context,
      ),
    { ...options, skillId },
  );

export const sentence = (page, options) =>
  widget(
    (ruleset, context) => {
      const choice = namedSkillsOf(context).map((namedSkill) => ({ namedSkill, skill: ruleset.skill(namedSkill.id) }));
      return sentenceView({ options: choice, opposingSkills: ruleset.skills }, context);
    },
    { ...options, page },
  );

/** Dice that show these faces in turn, and then 1, 2, 1, 2… so that no tie goes on for ever. */
export function loaded(...faces) {
  let count = 0;
  return { roll: () => faces.shift() ?? 1 + (count++ % 2) };
}

export const said = ({ answer: { headline } }) => `${headline.title} ${headline.detail}`;
