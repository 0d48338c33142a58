// A roll as the log and the page's listeners hear of it.
import type { Breakdown } from "@skillwright/core";
import { numeral, signed } from "@skillwright/core/internal";
import { nameWithSpecialty, taskTitle } from "../../base/format.ts";
import type { Told } from "../../stores/log.ts";
import type { InputValues } from "../form/read-entries.ts";
import { tryingWords } from "../help/trying.ts";
import { filledByOpponent } from "../people/opponents.ts";
import { namedForAbility } from "./ability.ts";
import type { Happened } from "./dice.ts";
import { headline } from "./headline.ts";
import type { Check } from "./read-check.ts";
import type { CheckView, SkillEventDetail } from "./view.ts";

function sumLine(title: string, sum: Breakdown | undefined, figure = signed): string[] {
  if (!sum) return [];
  const lines = sum.lines.filter(({ suppressedBy }) => !suppressedBy);
  return [
    `${title} ${figure(sum.total)} = ${lines.map(({ label, value }) => `${label} (${signed(value)})`).join(", ")}`,
  ];
}

/** The sums behind a check. Where it is `totalOnly`, only the roller's own. */
export function sumLines(
  { bonus, dc, otherDc, opponent, roller, against = "Opponent" }: Check,
  totalOnly: boolean,
): string[] {
  const own = sumLine(roller === "actor" ? "Bonus" : against, bonus);
  if (totalOnly) return own;
  return [...own, ...[dc, otherDc].flatMap((each) => sumLine("DC", each, numeral)), ...sumLine(against, opponent)];
}

/** `totalOnly` leaves out the task, the target and the outcome: the roll is concealed, or has nothing to beat. */
export function tellCheck(id: string, attempt: Check, result: Happened, totalOnly: boolean): Told {
  const { task, actor } = attempt;
  const skill = namedForAbility(task.skill, attempt.inputs, task);
  const { title, detail } = headline(attempt, result, totalOnly);
  const name = nameWithSpecialty(skill, attempt.inputs.specialty);
  return {
    id,
    who: actor.name ?? "",
    what: totalOnly ? name : taskTitle(task, name),
    skill: skill.id,
    text: totalOnly ? detail : `${detail} ${title} ${tryingWords(attempt.tried)}`.trim(),
    breakdown: sumLines(attempt, totalOnly),
  };
}

/** The id under which the log has the reader's dice. A die that the page has set since is no roll of theirs. */
export const rollIdOf = ({ context, entries, result }: CheckView): string | undefined =>
  result && entries.get("die")?.origin !== "page" ? context.reader.rolled.rollId : undefined;

export function rollsOf(view: CheckView): Told[] {
  const { attempt, result, conceal } = view;
  const id = rollIdOf(view);
  return id && attempt && result ? [tellCheck(id, attempt, result, conceal)] : [];
}

/** A listener gets no stored opponent, so their figures stand among the inputs. */
function inputsForEvent(inputs: InputValues, attempt: Check | undefined): InputValues {
  const filled = attempt?.against === undefined ? [] : filledByOpponent(attempt.task);
  return {
    ...Object.fromEntries(filled.map((name) => [name, attempt?.inputs[name]])),
    ...inputs,
    ...attempt?.tried?.inputs,
  };
}

type Tried = Pick<CheckView, "task" | "inputs" | "actor" | "attempt" | "result">;

export const eventDetailOf = ({ task, inputs, actor, attempt, result }: Tried): SkillEventDetail => ({
  task: task.id,
  inputs: inputsForEvent(inputs, attempt),
  actor: attempt?.tried?.actor ?? actor,
  odds: structuredClone(attempt?.odds()),
  result: result as SkillEventDetail["result"],
});
