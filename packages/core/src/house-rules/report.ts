import { quote } from "../engine/input-error.ts";
import { nearestName } from "../engine/nearest-name.ts";
import { listOf } from "../engine/wording.ts";
import { squash } from "./names.ts";
import { HouseRulesError, type Path, type Problem, type Span } from "./problem.ts";

const LONGEST_LIST = 24;
/** Seeking the nearest name is slow, and nobody reads this far. */
const MOST_SUGGESTIONS = 200;

/** A valid name. Someone who types its label is pointed to its id. */
type Known = string | { readonly id: string; readonly label?: string | undefined };

type Finding = Omit<Problem, "line" | "column">;

const keyOf = (path: Path): string => JSON.stringify(path);
const idOf = (known: Known): string => (typeof known === "string" ? known : known.id);

const lettersOf = (name: string): string => [...name].sort().join("");

function nearest(name: string, known: readonly Known[]): string | undefined {
  const typed = squash(name);
  const ids = known.map(idOf);
  const labelled = known.find((each) => typeof each !== "string" && squash(each.label ?? "") === typed);
  const near = (labelled && idOf(labelled)) ?? nearestName(name, ids);
  // Two swapped letters are too many edits for a short name.
  const swapped = (): string | undefined => ids.find((id) => lettersOf(squash(id)) === lettersOf(typed));
  return near ?? swapped() ?? (typed.length > 3 ? ids.find((id) => squash(id).includes(typed)) : undefined);
}

/** Gathers the mistakes in one file, each with its place. */
export class Report {
  readonly #text: string;
  #spans = new Map<string, Span>();
  #findings = new Map<string, Finding>();
  #dropped = new Set<string>();

  constructor(text: string) {
    this.#text = text;
  }

  /** A report that starts with this one's mistakes, and leaves it as it is. */
  copy(): Report {
    const copy = new Report(this.#text);
    copy.#spans = this.#spans;
    copy.#findings = new Map(this.#findings);
    copy.#dropped = new Set(this.#dropped);
    return copy;
  }

  locate(path: Path, { offset, length }: Span): void {
    this.#spans.set(keyOf(path), { offset, length });
  }

  #spanOf(path: Path): Span {
    const span = this.#spans.get(keyOf(path));
    return span ?? (path.length > 0 ? this.#spanOf(path.slice(0, -1)) : { offset: 0, length: 0 });
  }

  /** Returns undefined, so that a search can report and give up in one statement. */
  add(path: Path, message: string, suggestion?: string, { offset, length } = this.#spanOf(path)): undefined {
    this.#findings.set(`${offset} ${message}`, { offset, length, path, message, suggestion });
    this.drop(path);
  }

  /** The name nearest to a misspelt one. */
  suggest(name: string, known: () => readonly Known[]): string | undefined {
    return this.#findings.size < MOST_SUGGESTIONS ? nearest(name, known()) : undefined;
  }

  /** Reports that `name` is not `what`, as in "a row of lock". Returns the suggestion. */
  unknown(path: Path, name: string, what: string, known: () => readonly Known[], advice = ""): string | undefined {
    const suggestion = this.suggest(name, known);
    const ids = !suggestion && this.#findings.size < MOST_SUGGESTIONS ? known().map(idOf) : [];
    const sentences = [
      `${quote(name)} is not ${what}.`,
      suggestion && `Did you mean "${suggestion}"?`,
      ids.length > 0 && ids.length <= LONGEST_LIST && `Use ${listOf(ids.map(quote), "disjunction")}.`,
      advice,
    ];
    this.add(path, sentences.filter(Boolean).join(" "), suggestion);
    return suggestion;
  }

  /** Marks a part of the file as unread. */
  drop(path: Path): void {
    for (let end = 1; end <= path.length; end++) this.#dropped.add(keyOf(path.slice(0, end)));
  }

  /** Whether something at or under `path` went unread, so that what follows from it is no new mistake. */
  lacks(...path: Path): boolean {
    return this.#dropped.has(keyOf(path));
  }

  get isClean(): boolean {
    return this.#findings.size === 0;
  }

  toError(): HouseRulesError {
    const breaks = this.#text.matchAll(/\r\n?|\n/g);
    const lineStarts = [
      Number(this.#text.startsWith("\ufeff")),
      ...Array.from(breaks, (at) => at.index + at[0].length),
    ];
    let line = 1;
    const inOrder = [...this.#findings.values()].sort((a, b) => a.offset - b.offset);
    return new HouseRulesError(
      inOrder.map((finding) => {
        while (finding.offset >= (lineStarts[line] ?? Infinity)) line++;
        return { line, column: Math.max(1, finding.offset - (lineStarts[line - 1] ?? 0) + 1), ...finding };
      }),
    );
  }
}
