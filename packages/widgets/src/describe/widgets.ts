// What each kind of widget adds to the description of its check.
import { splitChoice } from "../base/choice.ts";
import { CHECK_NAMES } from "../base/names.ts";
import { isSame } from "../storage/ids.ts";
import type { CalculatorView } from "../views/calculator/calculator-view.ts";
import { isWorkUnderWay } from "../views/calculator/work-log.ts";
import { readSkillName } from "../views/check/choose-task.ts";
import { hasReaderPicked, isSkillOpen } from "../views/check/kind.ts";
import { textOf } from "../views/form/entries.ts";
import type { SceneView } from "../views/scenes/scene-view.ts";
import { columnId } from "../views/screen/columns.ts";
import type { ScreenView } from "../views/screen/screen-view.ts";
import type { SentenceView } from "../views/sentence/sentence-view.ts";
import type { SheetView } from "../views/sheet/sheet-view.ts";
import type { TableView } from "../views/table/table-view.ts";
import type { TotalView } from "../views/total/total-view.ts";
import { actorCaveats, actorTexts, addedActor, CHIPS_LOCK } from "./actor.ts";
import { describeCheck, type FieldsView, taskText } from "./check.ts";
import { caveatIf, type Described, joined, PARTY_CAVEAT, ROLL_CAVEAT, type Texts, type Wishes } from "./description.ts";

/** A tag keeps the list of skills for as long as it names none. */
function describePicking(
  view: FieldsView,
  wishes: Wishes,
  general: Described,
  skillLabel: string,
  picksTask: boolean,
): Described {
  const [isOpen, hasPicked] = [isSkillOpen(view.context), hasReaderPicked(view.context)];
  const hasList = isOpen && !hasPicked;
  const lockable = hasList ? [{ name: "skill", label: skillLabel }] : [];
  const isSettled = wishes.locks.includes("skill") || wishes.locks.includes("task");
  if (hasList && !isSettled) return joined({ lockable }, general);
  const skill = view.skillLists ? view.skill.id : textOf(view.entries.get("skill"));
  const texts = { skill: skill || undefined, task: picksTask ? taskText(view.task) : undefined };
  return joined(
    // Named first as well, so that these two lead the tag.
    { texts, lockable },
    general,
    { texts },
    caveatIf(isOpen && hasPicked, "The snippet names your pick, so its readers get no list to pick from."),
  );
}

export const describeCalculator = (view: CalculatorView, wishes: Wishes): Described =>
  joined(
    { lockable: [{ name: "task", label: "Task" }] },
    describePicking(view, wishes, describeCheck(view, wishes, true), "Skill", true),
    caveatIf(isWorkUnderWay(view), "The snippet starts from the progress so far, without the tally of time and waste."),
  );

export const describeTable = (view: TableView, wishes: Wishes): Described =>
  joined(describeCheck(view, wishes, false), caveatIf(view.party.members.length > 0, PARTY_CAVEAT));

/** The first skill of a choice is the one on show, and a tag's DC is the one that the task's own inputs come to. */
export function describeSentence(view: SentenceView, wishes: Wishes): Described {
  const { entries, task, attempt, inputs, party, namedSkill, context, formula } = view;
  const ownDc = (attempt?.dc?.total ?? 0) - Number(inputs.situationalModifier ?? 0);
  const names = splitChoice(textOf(entries.get("skill")));
  const isPicked = (name: string): boolean => isSame(readSkillName(name), namedSkill);
  const texts = {
    skill: [...names.filter(isPicked), ...names.filter((name) => !isPicked(name))].join(", "),
    ...(task.general !== "check" && textOf(context.page.entries.get("dc")).trim() && { dc: `${ownDc}` }),
    ...(formula && { dc: formula.text }),
  };
  const general = describeCheck(view, wishes, true);
  return joined(
    { lockable: view.lists.map(({ name, label }) => ({ name, label })) },
    general,
    { texts, hasLayouts: false },
    caveatIf(
      formula?.fields.some(({ value }) => value),
      "A snippet holds the formula, and each reader fills in its terms.",
    ),
    caveatIf(party.members.length > 0, PARTY_CAVEAT),
  );
}

export const describeTotal = ({ entries, actor, contest, party, result }: TotalView): Described =>
  joined(
    { texts: { skill: textOf(entries.get("skill")), bonus: `${actor.bonus}`, name: actor.name } },
    caveatIf(contest && party.members.length > 0, PARTY_CAVEAT),
    caveatIf(result, ROLL_CAVEAT),
  );

/** The scene's own entries. A box of words is always written, since its example depends on how the task was chosen. */
function sceneTexts({ scene, entries, context }: SceneView): Texts {
  const fields = [...(scene.ticks ?? []), ...scene.fields];
  const textFor = (name: string): string | undefined => {
    const [field, entry] = [fields.find((each) => each.name === name), entries.get(name)];
    if (!field) return entry?.origin === "page" && !hasReaderPicked(context) ? textOf(entry) : undefined;
    return entry || field.kind === "text" ? (field.attributeText ?? String(field.value ?? "")) : undefined;
  };
  const names = context.page.entryNames.filter((name) => !CHECK_NAMES.includes(name));
  return Object.fromEntries(names.map((name) => [name, textFor(name)]));
}

export function describeScene(view: SceneView, wishes: Wishes): Described {
  const { kind, scene, party, members, ending, unfolding } = view;
  const general = describeCheck(view, wishes, Object.keys(kind.exampleActor).length > 0);
  const caveats =
    scene.storedOpponents?.map((name) => `${name} stays in this browser, and is no part of a snippet.`) ?? [];
  return joined(
    describePicking(view, wishes, general, scene.lists?.[0]?.label ?? "Skill", kind.picking !== undefined),
    { texts: sceneTexts(view), caveats },
    caveatIf(!party.chosen && members.length > 0, PARTY_CAVEAT),
    caveatIf(unfolding || ending, ROLL_CAVEAT),
  );
}

export function describeSheet({ ruleset, entries, party, pickers, actor, answer }: SheetView): Described {
  const member = entries.get("member");
  const shown = actor && !party.chosen ? actor : addedActor(ruleset.rules, entries);
  return joined(
    {
      texts: { member: member?.origin === "page" ? textOf(member) : undefined, ...actorTexts(shown) },
      lockable: [...pickers.map(({ name, label }) => ({ name, label })), CHIPS_LOCK],
    },
    actorCaveats(ruleset.rules, entries, party.chosen),
    caveatIf(!actor, PARTY_CAVEAT),
    caveatIf(answer.face, ROLL_CAVEAT),
  );
}

export function describeScreen({ columns, context: { stored, page } }: ScreenView): Described {
  const areChosen = stored.columns.value.items.length > 0 || page.entries.has("columns");
  return {
    texts: { columns: areChosen ? columns.map(columnId).join(", ") : undefined },
    caveats: [PARTY_CAVEAT, "Nor does a snippet hold your opponents, your log or the check that you asked for."],
  };
}
