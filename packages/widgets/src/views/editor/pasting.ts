// The steps by which a paste, and the answers to its questions, fill the editor.
import { type Actor, InputError, type Ruleset } from "@skillwright/core";
import { type Answer, parseStatBlock } from "@skillwright/core/stat-block";
import { forgettingWhere } from "../form/reader.ts";
import { typedIn, withoutPaste } from "./draft.ts";
import type { Editing, Paste } from "./editing.ts";

/** The editor as it is on show. */
interface Shown {
  readonly ruleset: Ruleset;
  readonly editing: Editing;
  readonly actor: Actor;
  readonly errors: ReadonlyMap<string, string>;
}

/** Moves what was typed from the boxes into the draft. What could not be read stays in its box, with its error. */
const withBoxesRead = ({ editing, actor, errors }: Shown): Editing => ({
  ...editing,
  typed: typedIn(editing, actor),
  form: forgettingWhere((name) => !errors.has(name))(editing.form),
  problem: undefined,
});

function read(paste: Paste, ruleset: Ruleset): Pick<Editing, "paste" | "pasted"> {
  const refused = (problem: string) => ({ paste: { ...paste, problem }, pasted: undefined });
  if (!paste.text.trim()) return { paste, pasted: undefined };
  try {
    const pasted = parseStatBlock(paste.text, ruleset, { answers: paste.answers });
    if (pasted.findings.length + pasted.questions.length > 0) return { paste, pasted };
    return refused(["Nothing was read from that text.", ...pasted.warnings].join(" "));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return refused(error.message);
  }
}

/** Another text may have other columns, so no answer carries over. */
export function withPasteOf(shown: Shown, text: string): Editing {
  const editing = withBoxesRead(shown);
  return { ...editing, ...withoutPaste(editing), ...read({ text, answers: {} }, shown.ruleset) };
}

export function withAnswer(shown: Shown, questionId: string, answer: Answer): Editing {
  const { text, answers } = shown.editing.paste;
  return { ...withBoxesRead(shown), ...read({ text, answers: { ...answers, [questionId]: answer } }, shown.ruleset) };
}
