import type { Skill } from "@skillwright/core";
import type { Question } from "../../views/screen/question.ts";
import type { ScreenView } from "../../views/screen/screen-view.ts";
import type { FormActions, RowActions } from "../parts/live.ts";
import type { ListActions } from "../party/list.ts";

export interface ScreenActions {
  ask(question: Question): void;
  /** Rolls the check on show for everyone, or first asks another. */
  rollForAll(question?: Question): void;
  /** An empty id stands for no one. */
  chooseOpponent(id: string): void;
  switchColumn(skill: Skill, isOn: boolean): void;
  copyLog(text: string): void;
  clearLog(): void;
  undoClearLog(): void;
}

export type LiveScreen = ScreenView & FormActions & RowActions & ListActions & ScreenActions;
