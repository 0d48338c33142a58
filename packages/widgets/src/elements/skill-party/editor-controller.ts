import { type Actor, InputError, type Ruleset } from "@skillwright/core";
import { ACTOR_FIELD_NAMES, isActorField } from "@skillwright/core/internal";
import type { LitElement, ReactiveController } from "lit";
import { noteError } from "../../form/entries.ts";
import type { Form } from "../../form/form.ts";
import type { FormController } from "../../form/form-controller.ts";
import { readActor } from "../../form/read-entries.ts";
import { type Member, PartyError } from "../../party/format.ts";
import { freeName, memberCalled } from "../../party/names.ts";
import { type Draft, draftActor, rankFaults, readPaste, withDraft, withoutPaste } from "./draft.ts";
import { BUILT_PANEL, type EditorView, GRID_PANEL, type Namesake } from "./editor.ts";
import { type RankGrid, rankGridOf } from "./rank-grid.ts";

/** The list that an editor saves into: the party, or any other. */
export interface EditedList {
  members(): readonly Member[];
  /** The edit may be applied again later, to a list that another tab has changed. It may throw a PartyError. */
  save(edit: (members: readonly Member[]) => readonly Member[], name: string): void;
  cancelled(): void;
}

const newId = (): string => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** Whatever is wrong with the actor is said among the faults, or on saving. */
function gridFor(ruleset: Ruleset, actor: Actor): RankGrid | undefined {
  return actor.classes && noteError(new Map(), new Map(), undefined, () => rankGridOf(ruleset, actor));
}

/** Adds or edits one character. Its host calls `view` in `prepareView`, and draws the result with `editor`. */
export class EditorController implements ReactiveController {
  readonly #host: LitElement;
  readonly #form: FormController;
  readonly #list: EditedList;
  #draft: Draft | undefined;
  #problem: string | undefined;
  /** The member whose name the reader tried to save another character under. */
  #namesake: Member | undefined;
  #nextFocus: string | undefined;

  constructor(host: LitElement, form: FormController, list: EditedList) {
    this.#host = host;
    this.#form = form;
    this.#list = list;
    host.addController(this);
  }

  hostUpdated(): void {
    if (this.#nextFocus) this.#host.renderRoot.querySelector<HTMLElement>(this.#nextFocus)?.focus();
    this.#nextFocus = undefined;
  }

  /** With no member, starts a new one. */
  open(form: Form, member?: Member): void {
    this.#close();
    this.#draft = { member, typed: member?.actor ?? {} };
    this.#nextFocus = "#paste";
    form.setOpen(BUILT_PANEL, member?.actor.ranks !== undefined);
    form.setOpen(GRID_PANEL, false);
  }

  /** Undefined while the editor is closed. */
  view(hostForm: Form, ruleset: Ruleset): EditorView | undefined {
    const draft = this.#draft;
    if (!draft) return undefined;
    const entries = new Map([...this.#form.readerEntries].filter(([name]) => isActorField(name)));
    const errors = new Map<string, string>();
    const actor = readActor(ruleset.rules, entries, errors, draftActor(draft));
    const view: EditorView = {
      ...hostForm,
      entries,
      errors,
      ruleset,
      actor,
      pasted: draft.pasted,
      grid: hostForm.isOpen(BUILT_PANEL) && !errors.has("ranks") ? gridFor(ruleset, actor) : undefined,
      faults: errors.size > 0 ? [] : rankFaults(ruleset, actor),
      problem: this.#problem,
      namesake: errors.size > 0 ? undefined : this.#askAboutNamesake(draft, actor),
      paste: (text) => this.#act(() => this.#paste(view, draft, text)),
      save: () => this.#act(() => this.#trySaving(view, draft)),
      cancel: () => {
        this.#close();
        this.#list.cancelled();
      },
    };
    return view;
  }

  #close(): void {
    this.#draft = this.#problem = this.#namesake = undefined;
    this.#form.forget(ACTOR_FIELD_NAMES);
  }

  #act(action: () => void): void {
    this.#problem = undefined;
    this.#host.requestUpdate();
    try {
      action();
    } catch (error) {
      if (!(error instanceof PartyError || error instanceof InputError)) throw error;
      this.#problem = error.message;
    }
  }

  #paste(view: EditorView, draft: Draft, text: string): void {
    this.#draft = withoutPaste(draft, view.actor);
    // What could not be read stays in its box, with its error.
    this.#form.forget(ACTOR_FIELD_NAMES.filter((name) => !view.errors.has(name)));
    const pasted = readPaste(text, view.ruleset);
    this.#draft = { ...this.#draft, pasted };
    if (pasted) view.setOpen(BUILT_PANEL, true);
  }

  #trySaving({ actor, errors, setOpen }: EditorView, draft: Draft): void {
    if (errors.size > 0) {
      setOpen(BUILT_PANEL, true);
      this.#nextFocus = '[aria-invalid="true"]';
      throw new PartyError("Correct the marked field first.");
    }
    if (!actor.name) throw new PartyError("Give the character a name.");
    const others = this.#list.members().filter(({ id }) => id !== draft.member?.id);
    this.#namesake = actor.name === draft.member?.actor.name ? undefined : memberCalled(others, actor.name);
    if (this.#namesake) this.#nextFocus = ".question";
    else this.#save(draft, actor);
  }

  #askAboutNamesake(draft: Draft, actor: Actor): Namesake | undefined {
    const namesake = this.#namesake && memberCalled([this.#namesake], actor.name);
    if (!namesake) return undefined;
    const otherName = freeName(this.#list.members(), actor.name);
    const update = (): void => this.#act(() => this.#save(draft, actor, namesake.id));
    return {
      otherName,
      keepBoth: () => this.#act(() => this.#save(draft, { ...actor, name: otherName })),
      update: draft.member ? undefined : update,
    };
  }

  #save(draft: Draft, actor: Actor, id = draft.member?.id ?? newId()): void {
    this.#list.save((members) => withDraft(members, id, draft, actor), actor.name ?? "");
    this.#close();
  }
}
