import type { ReactiveController, ReactiveElement } from "lit";

/** Keeps the keyboard in a widget when the control that it was on is drawn no more. */
export class FocusController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #isSettled: () => boolean;
  #hadFocus = false;
  #next: { readonly selector: string; readonly options: FocusOptions | undefined } | undefined;

  /** `isSettled` is false while the widget waits for its rules. */
  constructor(host: ReactiveElement, isSettled: () => boolean) {
    this.#host = host;
    this.#isSettled = isSettled;
    host.addController(this);
  }

  moveTo(selector: string, options?: FocusOptions): void {
    this.#next = { selector, options };
    this.#host.requestUpdate();
  }

  hostUpdate(): void {
    this.#hadFocus ||= Boolean(this.#host.shadowRoot?.activeElement);
  }

  hostUpdated(): void {
    if (!this.#isSettled()) return;
    const root = this.#host.renderRoot;
    if (this.#next) root.querySelector<HTMLElement>(this.#next.selector)?.focus(this.#next.options);
    const card = this.#hadFocus && document.activeElement === document.body && root.querySelector<HTMLElement>(".card");
    if (card) Object.assign(card, { tabIndex: -1 }).focus({ preventScroll: true });
    this.#hadFocus = false;
    this.#next = undefined;
  }
}
