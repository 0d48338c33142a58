import type { Ruleset, Skill } from "@skillwright/core";
import { signed } from "@skillwright/core/internal";
import { type Member, memberWithId } from "../../party/member.ts";
import { notBackedUp } from "../../stores/backup.ts";
import type { LogEntry } from "../../stores/log.ts";
import { plainTask } from "../check/choose-task.ts";
import type { ListReader } from "../editor/editing.ts";
import { type ListView, listView } from "../editor/list-view.ts";
import type { Context } from "../form/context.ts";
import { textOf } from "../form/entries.ts";
import { type Form, plainForm } from "../form/form.ts";
import { forgettingRolls, forgettingWhere, inTurn, opening, type Step } from "../form/reader.ts";
import { asTheyStand } from "../people/member-actor.ts";
import { OPPONENT_ENTRY } from "../people/opponents.ts";
import { memberOwner, type Owner } from "../people/owners.ts";
import { partyView } from "../people/party-view.ts";
import { memberCheck } from "../rolls/member-check.ts";
import { rowHelpPanel, rowPanel } from "../rolls/steps.ts";
import { columnsOf } from "./columns.ts";
import { type FairDcs, fairDcs } from "./fair-dc.ts";
import { type AskedCheck, askedCheck } from "./party-check.ts";
import { askSkill, askText, type Question, type Understood } from "./question.ts";
import { SCENE_PANEL, type SceneLink, sceneLink } from "./scene-link.ts";
import { peopleAt } from "./sides.ts";

export interface ScreenReader extends ListReader {
  readonly question?: Question;
  /** The rolls that they last cleared from the log. */
  readonly cleared?: readonly LogEntry[] | undefined;
  /** What became of copying it. */
  readonly logNews?: string | undefined;
}

export interface GridRow {
  readonly owner: Owner;
  /** For each column, their bonus, or why they cannot try. */
  readonly cells: readonly { readonly total?: string; readonly why?: string | undefined }[];
}

export interface ScreenView extends Form, Understood {
  readonly is: "screen";
  /** Mistakes in the tag. */
  readonly pageErrors: readonly string[];
  readonly otherRuleset: string | undefined;
  readonly ruleset: Ruleset;
  readonly columns: readonly Skill[];
  readonly grid: readonly GridRow[];
  readonly question: Question;
  /** Undefined where no task fits the typed words. */
  readonly check: AskedCheck | undefined;
  readonly scene: SceneLink | undefined;
  readonly fairDcs: FairDcs | undefined;
  readonly opponents: ListView;
  readonly pickedOpponent: Member | undefined;
  readonly log: readonly LogEntry[];
  readonly logNews: string;
  readonly canUndoClear: boolean;
  readonly notBackedUp: readonly string[];
}

function gridCell(member: Member, skill: Skill): GridRow["cells"][number] {
  const task = plainTask(skill);
  const { attempt, error } = task ? memberCheck({ task, inputs: {} }, member) : {};
  return attempt && !attempt.blocked
    ? { total: signed(attempt.bonus.total) }
    : { why: error ?? attempt?.blocked?.reason };
}

export function screenView(ruleset: Ruleset, context: Context<ScreenReader>): ScreenView {
  const { reader, stored } = context;
  const form = plainForm(context, { reads: ["party"], keeps: ["opponents", "log", "columns"] });
  const { members, otherRuleset } = partyView(context, false);
  const columns = columnsOf(ruleset, context, form.errors);
  const opponents = stored.opponents.value.items.map(asTheyStand);
  const picked = memberWithId(opponents, textOf(reader.entries.get(OPPONENT_ENTRY)));
  const table = { party: members, opponents, picked };

  const { text = "", skillName, place = 0 } = reader.question ?? {};
  const skill = text.trim() ? undefined : (columns.find(({ name }) => name === skillName) ?? columns[0]);
  const understood = skill
    ? askSkill(skill, place, picked !== undefined)
    : askText(ruleset, text, place, peopleAt(table));
  const errors = new Map<string, string>();
  const check = understood.reading && askedCheck(ruleset, understood.reading, table, context, errors);
  return {
    ...form,
    ...understood,
    is: "screen",
    entries: reader.entries,
    values: check?.inputs ?? {},
    errors,
    rolls: check?.roll.rolls ?? [],
    pageErrors: [...form.errors.values()],
    otherRuleset,
    ruleset,
    columns,
    grid: members.map((member) => ({
      owner: memberOwner(stored, member),
      cells: columns.map((each) => gridCell(member, each)),
    })),
    question: skill ? { skillName: skill.name, text } : { text },
    check,
    scene: check && sceneLink(check, table),
    fairDcs: check && fairDcs(check),
    opponents: listView("opponents", ruleset, context),
    pickedOpponent: picked,
    log: stored.log.value.items,
    logNews: reader.logNews ?? "",
    canUndoClear: reader.cleared !== undefined,
    notBackedUp: notBackedUp(stored, context.pageParty.party),
  };
}

/** Advice is long, and would push the other characters out of sight at every later check. */
const closingRows: Step = (reader) => {
  const isOfRow = (panel: string): boolean => [rowPanel(""), rowHelpPanel("")].some((start) => panel.startsWith(start));
  const openPanels = new Set([...reader.openPanels].filter((panel) => !isOfRow(panel)));
  return { ...reader, openPanels, trying: new Map() };
};

/** The dice and the fields were for the last question. The opponent stays, and so does a DC from skill to skill. */
export const asking =
  (question: Question) =>
  (reader: ScreenReader): ScreenReader => {
    const staysInGrid = !question.text && !reader.question?.text;
    const kept = staysInGrid ? [OPPONENT_ENTRY, "dc"] : [OPPONENT_ENTRY];
    return {
      ...inTurn(
        forgettingWhere((name) => !kept.includes(name)),
        forgettingRolls,
        opening(SCENE_PANEL, false),
        closingRows,
      )(reader),
      question,
    };
  };
