// All of `<skill-dc>` that a page needs only once a reader opens one.
import { foundKind } from "../../base/found.ts";
import type { LadderRoll } from "../../base/ladder-roll.ts";
import { sentenceCard } from "../../templates/cards/sentence.ts";
import { widgetStyles } from "../../templates/styles/all.ts";
import { tryStyles } from "../../templates/styles/tries.ts";
import { facesOpponent } from "../../views/check/kind.ts";
import { textOf } from "../../views/form/entries.ts";
import type { Form } from "../../views/form/form.ts";
import type { Reader } from "../../views/form/reader.ts";
import { type CellChance, cellChance } from "../../views/sentence/cell-chance.ts";
import { skillIdsIn } from "../../views/sentence/formula.ts";
import {
  type LoadedOptions,
  namedSkillsOf,
  SENTENCE_KIND,
  type SentenceView,
  sentenceView,
} from "../../views/sentence/sentence-view.ts";
import { distinctOptions } from "../../views/sentence/skill-options.ts";
import { stepsReached } from "../../views/sentence/steps-reached.ts";
import { checkActions } from "../actions/check.ts";
import { rowActions } from "../actions/rows.ts";
import { checkProperty, inputNamesOf, loadOpposingSkills } from "../kinds/skills.ts";
import type { Card } from "../popover/inline-widget.ts";
import type { Widget } from "../widget/widget.ts";
import { WidgetLoop } from "../widget/widget-loop.ts";

const widget: Widget<LoadedOptions, Reader, SentenceView> = {
  styles: [...widgetStyles, tryStyles],
  wanted: (given) => [namedSkillsOf(given), facesOpponent(given) && [textOf(given.page.entries.get("dc"))]],
  async load(source, given) {
    const loading = namedSkillsOf(given).map(async (namedSkill) => ({
      namedSkill,
      skill: await source.skill(namedSkill.id),
    }));
    const options = distinctOptions(await Promise.all(loading));
    const opposing = await Promise.all(options.map(({ skill }) => loadOpposingSkills(source, skill, given)));
    const inFormula = facesOpponent(given) ? options.flatMap(({ skill }) => skillIdsIn(given.page, skill.rules)) : [];
    return {
      options,
      opposingSkills: [...opposing.flat(), ...(await Promise.all(inFormula.map((id) => source.skill(id))))],
    };
  },
  inputNames: ({ options }) => inputNamesOf(options.map(({ skill }) => skill)),
  view: sentenceView,
  draw(view, host) {
    const live = { ...view, ...checkActions(host, view), ...rowActions(host, ({ partyRoll }) => partyRoll) };
    return sentenceCard(live, foundKind(host.element) === "tables");
  },
  property: checkProperty(SENTENCE_KIND),
};

export interface SentenceCard extends Card {
  chanceIn(view: Form): CellChance | undefined;
  stepsReached(view: Form, dcs: readonly number[]): LadderRoll[];
}

export const card: SentenceCard = {
  start: (tag) => new WidgetLoop(tag, widget),
  chanceIn: (view: SentenceView) =>
    view.partyRoll && !view.isTotalOnly ? cellChance(view, view.partyRoll) : undefined,
  stepsReached,
};
