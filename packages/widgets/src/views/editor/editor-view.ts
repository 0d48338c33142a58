// One form for all three ways in: a paste fills it, and totals and ranks are two of its fields.
import type { Actor, Ruleset } from "@skillwright/core";
import { isActorField, unknownNames } from "@skillwright/core/internal";
import type { Member } from "../../party/member.ts";
import { freeName, memberCalled } from "../../party/names.ts";
import type { Context } from "../form/context.ts";
import { noteError } from "../form/entries.ts";
import type { Field } from "../form/field.ts";
import type { Form } from "../form/form.ts";
import { readActor } from "../form/read-entries.ts";
import { draftActor, rankFaults } from "./draft.ts";
import { type Editing, formOfEditor } from "./editing.ts";
import { firstClassField, withFirstClassFirst } from "./first-class.ts";
import { actorField, FOLDS, type Fold, foldOf, foldWith, RANKS_FOLD } from "./folds.ts";
import { type Preview, previewOf } from "./preview.ts";
import { type QuestionView, questionsOf } from "./questions.ts";
import { type RankGrid, rankGridOf, type Status } from "./rank-grid.ts";

export interface EditorView extends Form {
  readonly is: "editor";
  readonly ruleset: Ruleset;
  readonly editing: Editing;
  /** The character as typed so far. */
  readonly actor: Actor;
  readonly nameField: Field;
  readonly questions: readonly QuestionView[];
  readonly preview: Preview | undefined;
  readonly folds: readonly Fold[];
  /** Absent while its fold is closed, and while the ranks cannot be read. */
  readonly grid: RankGrid | undefined;
  readonly faults: readonly string[];
  /** The points left while the grid is open, or else that there are faults further down. */
  readonly status: Status | undefined;
  /** Another in the list who has this name. */
  readonly namesake: Member | undefined;
  /** Set once the reader has tried to save under that name: the name that would keep both. */
  readonly otherName: string | undefined;
}

function foldsOf(ruleset: Ruleset, actor: Actor, form: Form): Fold[] {
  const unknown = unknownNames(ruleset, actor).filter(({ field }) => !form.errors.has(field));
  const entered = [...form.entries.keys()].filter(isActorField).filter((name) => name !== "name");
  const fieldsFor = (name: keyof Actor): Field[] => [
    actorField(name, actor, unknown),
    ...(name === "classes" && !form.errors.has(name) ? firstClassField(ruleset, actor) : []),
  ];
  return Object.entries(FOLDS).map(([title, listed]) => {
    const names = new Set([...listed, ...entered.filter((name) => foldOf(name) === title)]);
    return foldWith(title, [...names].flatMap(fieldsFor), form);
  });
}

function namesakeOf({ name }: Actor, { opened, purpose }: Editing, members: readonly Member[]): Member | undefined {
  if (purpose === "add") return memberCalled(members, name);
  const others = members.filter(({ id }) => id !== opened.id);
  return name === opened.actor.name ? undefined : memberCalled(others, name);
}

export function editorView(
  ruleset: Ruleset,
  editing: Editing,
  members: readonly Member[],
  around: Context,
): EditorView {
  const errors = new Map<string, string>();
  const form = { ...formOfEditor(editing, around), errors };
  const actor = withFirstClassFirst(ruleset, readActor(ruleset.rules, form.entries, errors, draftActor(editing)));
  const gridErrors = new Map<string, string>();
  const hasGrid = form.isOpen(RANKS_FOLD) && !errors.has("ranks");
  const grid = hasGrid ? noteError(new Map(), gridErrors, undefined, () => rankGridOf(ruleset, actor)) : undefined;
  const faults = errors.size > 0 ? [] : [...new Set([...gridErrors.values(), ...rankFaults(ruleset, actor)])];
  const namesake = namesakeOf(actor, editing, members);
  const isAsked = namesake && errors.size === 0 && editing.takenName === actor.name;
  return {
    ...form,
    is: "editor",
    ruleset,
    editing,
    actor,
    nameField: actorField("name", actor),
    questions: questionsOf(editing, form),
    preview: previewOf(ruleset, editing, actor, form),
    folds: foldsOf(ruleset, actor, form),
    grid,
    faults,
    status: grid?.points ?? (faults.length > 0 ? { words: "Has illegal ranks", isWrong: true } : undefined),
    namesake,
    otherName: isAsked ? freeName(members, actor.name) : undefined,
  };
}

/** Why Save must wait, and the control that the reader should go to. */
export interface Obstacle {
  readonly words: string;
  readonly at: "error" | "question" | "name";
}

export function obstacleIn({ errors, questions, actor }: EditorView): Obstacle | undefined {
  if (errors.size > 0) return { words: "Correct the marked field first.", at: "error" };
  if (questions.some(({ isWaiting }) => isWaiting)) return { words: "Say which column is the total.", at: "question" };
  return actor.name ? undefined : { words: "Give the character a name.", at: "name" };
}
