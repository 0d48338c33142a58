import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { ReactiveController } from "lit";
import type { RulesElement } from "../../base/rules-element.ts";
import { loadModule } from "../../loading/library.ts";
import { loadTask } from "../../loading/load-task.ts";
import { addressWithLink } from "../../party/address.ts";
import type { Party } from "../../party/format.ts";
import { toLink } from "../../party/link.ts";
import type * as QrCode from "../../party/qr-code.ts";
import { keepRevision } from "../../party/revisions.ts";

export interface Share {
  readonly party: Party;
  /** Undefined for the moment that compressing takes. */
  readonly link: string | undefined;
  readonly qrCode: typeof QrCode.qrCode | undefined;
  readonly hasQrCodeFailed: boolean;
  /** The reader takes the party away with them, as a link or a file. */
  noteSent(): void;
}

/** Has the link ready before the reader asks to copy it, since a browser allows copying only straight after a tap. */
export class ShareController implements ReactiveController {
  readonly #shared: () => Party | undefined;
  readonly #link: LoadTask<readonly unknown[], string | undefined>;
  readonly #qrCode: LoadTask<readonly unknown[], typeof QrCode | undefined>;
  #party: Party | undefined;

  /** `shared` gives undefined while no link is on show. */
  constructor(host: RulesElement<unknown, unknown>, shared: () => Party | undefined) {
    this.#shared = shared;
    // Before the tasks, which depend on what this finds.
    host.addController(this);
    this.#link = loadTask(
      host,
      () => this.#party && [JSON.stringify(this.#party)],
      async () => this.#party && toLink(this.#party),
    );
    this.#qrCode = loadTask(
      host,
      () => this.#party && [],
      () => loadModule<typeof QrCode>("qr-code"),
    );
    host.loadTasks.add(this.#link).add(this.#qrCode);
  }

  hostUpdate(): void {
    const wasOnShow = this.#party !== undefined;
    this.#party = this.#shared();
    // A code can be scanned without a tap. Later edits are not noted, or a panel left open would crowd out the rest.
    if (!wasOnShow) this.#noteSent();
  }

  view(): Share | undefined {
    const link = this.#link.status === TaskStatus.COMPLETE ? this.#link.value : undefined;
    return (
      this.#party && {
        party: this.#party,
        link: link && addressWithLink(link),
        qrCode: this.#qrCode.value?.qrCode,
        hasQrCodeFailed: this.#qrCode.status === TaskStatus.ERROR,
        noteSent: () => this.#noteSent(),
      }
    );
  }

  #noteSent(): void {
    if (this.#party) keepRevision({ party: this.#party, isReceived: false });
  }
}
