import type { ReactiveController, ReactiveElement } from "lit";

/**
 * A translator puts its own nodes in place of a page's text nodes, while Lit goes on writing to the old ones. So before
 * each drawing, whatever someone else has swapped is put back, and the translator then does its work afresh.
 */
export class TranslationController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #records: MutationRecord[] = [];
  readonly #observer = new MutationObserver((records) => this.#records.push(...records));

  constructor(host: ReactiveElement) {
    this.#host = host;
    host.addController(this);
  }

  hostUpdate(): void {
    const records = [...this.#records.splice(0), ...this.#observer.takeRecords()];
    this.#observer.disconnect();
    if (!records.some(({ removedNodes }) => [...removedNodes].some((node) => node instanceof Text))) return;
    for (const { target, addedNodes, removedNodes, nextSibling } of records.reverse()) {
      for (const node of addedNodes) node.parentNode?.removeChild(node);
      for (const node of removedNodes)
        target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
    }
  }

  hostUpdated(): void {
    this.#observer.observe(this.#host.renderRoot, { childList: true, subtree: true });
  }
}
