import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { ReactiveElement } from "lit";
import { loadModule } from "../../loading/library.ts";
import { loadTask } from "../../loading/load-task.ts";
import { withLink } from "../../party/address.ts";
import type { Party } from "../../party/format.ts";
import { toLink } from "../../party/link.ts";
import type * as QrCode from "../../templates/party/qr-code.ts";
import type { Share } from "../../templates/party/sharing.ts";

/** Has the link ready before the reader asks to copy it, since a browser allows copying only straight after a tap. */
export class ShareTasks {
  readonly link: LoadTask<readonly unknown[], string | undefined>;
  readonly qrCode: LoadTask<readonly unknown[], typeof QrCode | undefined>;

  /** `shared` gives undefined while no link is on show. */
  constructor(host: ReactiveElement, shared: () => Party | undefined) {
    this.link = loadTask(
      host,
      () => shared() && [JSON.stringify(shared())],
      () => toLink(shared() as Party),
    );
    this.qrCode = loadTask(
      host,
      () => shared() && [],
      () => loadModule<typeof QrCode>("qr-code"),
    );
  }

  get share(): Share {
    const link = this.link.status === TaskStatus.COMPLETE ? this.link.value : undefined;
    return {
      link: link && withLink(location.href, link),
      qrCode: this.qrCode.value?.qrCode,
      hasQrCodeFailed: this.qrCode.status === TaskStatus.ERROR,
    };
  }
}
