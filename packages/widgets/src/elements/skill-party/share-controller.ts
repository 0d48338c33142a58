import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { RulesElement } from "../../base/rules-element.ts";
import { loadModule } from "../../loading/library.ts";
import { loadTask } from "../../loading/load-task.ts";
import { addressWithLink } from "../../party/address.ts";
import type { Party } from "../../party/format.ts";
import { toLink } from "../../party/link.ts";
import type * as QrCode from "../../party/qr-code.ts";

export interface Share {
  readonly party: Party;
  /** Undefined for the moment that compressing takes. */
  readonly link: string | undefined;
  readonly qrCode: typeof QrCode.qrCode | undefined;
  readonly hasQrCodeFailed: boolean;
}

/** Has the link ready before the reader asks to copy it, since a browser allows copying only straight after a tap. */
export class ShareController {
  readonly #link: LoadTask<readonly unknown[], string | undefined>;
  readonly #qrCode: LoadTask<readonly unknown[], typeof QrCode | undefined>;

  /** `shared` gives undefined while no link is on show. */
  constructor(host: RulesElement<unknown, unknown>, shared: () => Party | undefined) {
    const compress = async (party: Party | undefined): Promise<string | undefined> => party && toLink(party);
    this.#link = loadTask(
      host,
      () => shared() && [JSON.stringify(shared())],
      () => compress(shared()),
    );
    this.#qrCode = loadTask(
      host,
      () => shared() && [],
      () => loadModule<typeof QrCode>("qr-code"),
    );
    host.loadTasks.add(this.#link).add(this.#qrCode);
  }

  view(party: Party): Share {
    const link = this.#link.status === TaskStatus.COMPLETE ? this.#link.value : undefined;
    return {
      party,
      link: link && addressWithLink(link),
      qrCode: this.#qrCode.value?.qrCode,
      hasQrCodeFailed: this.#qrCode.status === TaskStatus.ERROR,
    };
  }
}
