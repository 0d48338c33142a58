// A list of characters that the reader edits: the party, or the opponents.
import type { Ruleset } from "@skillwright/core";
import { type UnknownName, unknownNames } from "@skillwright/core/internal";
import { inWords } from "../../party/actor-words.ts";
import { type Member, memberWithId } from "../../party/member.ts";
import type { Stored } from "../../stores/stores.ts";
import type { Context } from "../form/context.ts";
import type { Owner } from "../people/owners.ts";
import { rankFaults } from "./draft.ts";
import type { ListReader } from "./editing.ts";
import { type EditorView, editorView } from "./editor-view.ts";
import { type LevelView, levelView } from "./level-view.ts";

export type ListName = "party" | "opponents";

export interface ListRow {
  readonly owner: Owner;
  readonly about: string;
  /** It holds its place for now. */
  readonly isRemoved: boolean;
  readonly canLevelUp: boolean;
  readonly hasIllegalRanks: boolean;
  readonly unknownNames: readonly UnknownName[];
}

export interface ListView {
  readonly name: ListName;
  readonly ruleset: Ruleset;
  readonly rows: readonly ListRow[];
  readonly editor: EditorView | LevelView | undefined;
  /** What "Undo" would take back, and what "Redo" would do again. */
  readonly undoLabel: string | undefined;
  readonly redoLabel: string | undefined;
}

export const membersOf = ({ party, opponents }: Stored, name: ListName): readonly Member[] =>
  name === "party" ? party.value.members : opponents.value.items;

/** The members, and in their old places those just removed. */
export function withHeldRows(members: readonly Member[], { heldRows = [] }: ListReader): Member[] {
  const held = heldRows.map((member) => memberWithId(members, member.id) ?? member);
  return [...held, ...members.filter((member) => !held.includes(member))];
}

function aboutOf({ actor }: Member, name: ListName): string {
  const kind = `${inWords(actor, "race")} ${inWords(actor, "classes")}`.trim();
  const skills = inWords(actor, actor.totals ? "totals" : "ranks");
  return name === "party" ? kind || skills : skills || kind;
}

export function listView(name: ListName, ruleset: Ruleset, context: Context<ListReader>): ListView {
  const { reader } = context;
  const members = membersOf(context.stored, name);
  const rows = withHeldRows(members, reader).map((member) => ({
    owner: { ...member, keptIn: name },
    about: aboutOf(member, name),
    isRemoved: !members.includes(member),
    canLevelUp: name === "party" || member.actor.classes !== undefined,
    // Monsters have feats, races and ranks that no rule of ours knows.
    hasIllegalRanks: name === "party" && rankFaults(ruleset, member.actor).length > 0,
    unknownNames: name === "party" ? unknownNames(ruleset, member.actor) : [],
  }));
  const { editing } = reader;
  const editor =
    editing?.purpose === "level"
      ? levelView(ruleset, editing, members, context)
      : editing && editorView(ruleset, editing, members, context);
  return {
    name,
    ruleset,
    rows,
    editor,
    undoLabel: reader.undos?.at(-1)?.label,
    redoLabel: reader.redos?.at(-1)?.label,
  };
}
