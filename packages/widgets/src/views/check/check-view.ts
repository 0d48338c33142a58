// From a form's entries to a check: which task, who acts, against whom, and what the dice come to.
import { type Actor, describeOpponent, type Skill, type Task } from "@skillwright/core";
import { ABILITY_SKILL, concealed, toName, verbOf } from "@skillwright/core/internal";
import { inUnits } from "../../base/format.ts";
import { type Context, entryOf } from "../form/context.ts";
import { type Entries, type Entry, type Errors, isOn, noteError, textOf } from "../form/entries.ts";
import { formOf } from "../form/form.ts";
import type { Reader } from "../form/reader.ts";
import type { Asked } from "../help/trying.ts";
import { addToActor, memberActor, readSheet } from "../people/member-actor.ts";
import { type Facing, facing, filledByOpponent, pickedOpponent } from "../people/opponents.ts";
import { ownersOf, widgetOwner } from "../people/owners.ts";
import { addToParty, type PartyView, partyView } from "../people/party-view.ts";
import { personalInputs } from "../people/personal.ts";
import { namedForAbility } from "./ability.ts";
import { findTask, nearestTask, requireTask } from "./choose-task.ts";
import { resultOf } from "./dice.ts";
import { fitChoices } from "./fit-choices.ts";
import { hasReaderPicked } from "./kind.ts";
import { layerEntries, type Subject } from "./layer-entries.ts";
import { stillProficient } from "./proficiency.ts";
import { checkWithOdds, impliedInputs, readInputs, triedCheck } from "./read-check.ts";
import { forWhoeverActs } from "./steps.ts";
import { sortStrays } from "./strays.ts";
import type { CheckView } from "./view.ts";

/** A widget's own change to its task, such as a DC that the page states. It may add to the errors. */
export type Restate = (task: Task, errors: Errors) => Task;

/** With a borrowed ruleset or the reader's own skill, the page's attributes were written for another, and are no mistake. */
export const mayFit =
  (context: Context) =>
  ({ origin }: Entry): boolean =>
    origin !== "page" || Boolean(context.settings.isRulesetBorrowed) || hasReaderPicked(context);

function whichTask({ kind, skill, namedSkill }: Subject, context: Context): { task: Task; notices: string[] } {
  const entry = entryOf(context, "task");
  const wanted = entry ? textOf(entry) : String(kind.presets?.(context).task ?? "");
  if (!entry || !mayFit(context)(entry) || findTask(skill, namedSkill, wanted))
    return { task: requireTask(skill, namedSkill, wanted), notices: [] };
  const task = nearestTask(skill, namedSkill, wanted);
  const lacking = toName(verbOf({ id: wanted }));
  return { task, notices: [`${skill.rules.name} has no "${lacking}" task, so this shows the nearest.`] };
}

type WhoActs = Pick<CheckView, "actor" | "owners" | "party"> & { readonly sheet: Actor };

/** `sheet` is who acts before anything that the widget has switched on for them. */
function whoActs(skill: Skill, context: Context, stored: PartyView, entries: Entries, errors: Errors): WhoActs {
  const { chosen, missing } = stored;
  const widget = widgetOwner(skill.rules, entries, errors);
  const sheet = readSheet(skill.rules, entries, errors, chosen?.actor);
  if (skill.id === ABILITY_SKILL && sheet.bonus !== undefined)
    errors.set("bonus", 'An ability check takes a score, as in abilities="str 16". Remove bonus.');
  if (missing && Object.keys(sheet).length === 0) errors.set("member", missing);
  const hasFeatList = chosen ? chosen.actor.feats : context.page.entries.has("feats");
  return {
    sheet,
    actor: addToActor(hasFeatList ? sheet : stillProficient(sheet), memberActor(widget)),
    owners: ownersOf(context.stored, chosen, widget),
    party: addToParty(stored, widget),
  };
}

/** An opponent whom the reader picked speaks over the page's figures for them, and the example's. */
function withoutFiguresOf(opponent: Facing | undefined, task: Task, entries: Entries): Entries {
  const filled = opponent ? filledByOpponent(task) : [];
  return new Map([...entries].filter(([name, { origin }]) => origin === "reader" || !filled.includes(name)));
}

type Worked = Pick<CheckView, "asked" | "attempt" | "result" | "impliedInputs">;

function workOut(asked: Asked, trying: Reader["trying"], entries: Entries): Worked {
  const { task, inputs, actor, opponent } = asked;
  const asGiven = checkWithOdds(task, inputs, actor, opponent);
  const attempt = triedCheck(asked, trying) ?? asGiven;
  return { asked, attempt, result: resultOf(attempt, entries), impliedInputs: impliedInputs(asGiven, inputs) };
}

/** The reader's own words in an actor, which no change of units may touch. */
export const namesIn = ({ name, bonuses = [] }: Actor): string[] =>
  [name, ...(Array.isArray(bonuses) ? bonuses : []).map((bonus) => bonus?.label)].filter(
    (each) => typeof each === "string",
  );

export function checkView(subject: Subject, given: Context, restate: Restate = (same) => same): CheckView {
  const { kind, skill, namedSkill, opposingSkills } = subject;
  const stored = partyView(given, kind.followsReader);
  const context = { ...given, reader: forWhoeverActs(given.stored, stored.chosen, skill)(given.reader) };

  const chosen = whichTask(subject, context);
  const fitted = fitChoices(chosen.task, layerEntries(subject, chosen.task, context, stored), mayFit(context));
  const page = hasReaderPicked(context) ? { entries: new Map(), entryNames: [] } : context.page;
  const { ignored, errors } = sortStrays(page, chosen.task, namedSkill);
  const conceal = isOn(fitted.entries.get("conceal"));
  const restated = restate(chosen.task, errors);
  const task = conceal ? concealed(restated) : restated;

  const opponent = facing(task, pickedOpponent(context.stored, fitted.entries), opposingSkills);
  const entries = withoutFiguresOf(opponent, task, fitted.entries);
  const { sheet, actor, owners, party } = whoActs(skill, context, stored, entries, errors);
  const inputs = readInputs(task, entries, errors, party.chosen && personalInputs(party.chosen, task));
  const asked = { who: "whoever acts", task, inputs, actor, opponent };
  const trying = conceal ? undefined : context.reader.trying;
  const worked =
    errors.size > 0 ? undefined : noteError(entries, errors, undefined, () => workOut(asked, trying, entries));

  const implied = worked?.impliedInputs ?? {};
  const names = [actor, opponent?.actor ?? {}, ...party.members.map((member) => member.actor)].flatMap(namesIn);
  return {
    ...formOf(context, { reads: describeOpponent(task) && !conceal ? ["party", "opponents"] : ["party"] }),
    entries,
    errors,
    values: { ...sheet, ...implied, ...inputs },
    inUnits: (text) => inUnits(text, context.settings.units, names),
    skill: namedForAbility(skill, inputs, task),
    namedSkill,
    task,
    inputs,
    impliedInputs: implied,
    actor,
    owners,
    opponent,
    asked: worked?.asked,
    attempt: worked?.attempt,
    result: worked?.result,
    party,
    conceal,
    ignored,
    notices: [...chosen.notices, ...fitted.notices],
  };
}
