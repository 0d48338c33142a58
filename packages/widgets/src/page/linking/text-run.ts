import type { Span } from "@skillwright/core/internal/prose";

type Stretch = Pick<Span, "start" | "end">;

/** The text nodes of one line of the page, and the way from a place in its words back to them. */
export class TextRun {
  /** As a reader sees it: with single spaces, and each footnote's mark as "*". */
  readonly text: string;
  readonly #nodes: Text[];
  readonly #source: string;
  #offsets: number[] | undefined;

  constructor(nodes: Text[], footnoteMarks: ReadonlySet<Text>) {
    this.#nodes = nodes;
    this.#source = nodes.map(({ data }) => data).join("");
    const shown = nodes.map((node) => (footnoteMarks.has(node) ? node.data.replace(/\S/g, "*") : node.data));
    this.text = shown.join("").replace(/\s+/g, " ").trim();
  }

  /** False once the page has changed the line. */
  get isCurrent(): boolean {
    return (
      this.#nodes.every(({ isConnected }) => isConnected) &&
      this.#nodes.map(({ data }) => data).join("") === this.#source
    );
  }

  #inSource({ start, end }: Stretch): [from: number, to: number] {
    this.#offsets ??= Array.from(this.#source.matchAll(/(?<=\S)\s+|\S/g), ({ index }) => index);
    return [this.#offsets[start] as number, (this.#offsets[end - 1] as number) + 1];
  }

  /** The nodes that hold any part of a stretch. */
  nodesOf(stretch: Stretch): Text[] {
    const [from, to] = this.#inSource(stretch);
    let end = 0;
    return this.#nodes.filter(({ length }) => {
      end += length;
      return length > 0 && end > from && end - length < to;
    });
  }

  /** Splits nodes so that some hold a stretch and nothing more, and gives those. */
  isolate(stretch: Stretch): Text[] {
    for (const offset of this.#inSource(stretch)) this.#splitAt(offset);
    return this.nodesOf(stretch);
  }

  #splitAt(offset: number): void {
    let rest = offset;
    for (const [index, node] of this.#nodes.entries()) {
      if (rest < node.length) {
        if (rest > 0) this.#nodes.splice(index + 1, 0, node.splitText(rest));
        return;
      }
      rest -= node.length;
    }
  }
}
