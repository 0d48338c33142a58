// What a widget waits for besides its rules: the party that its page gives, and any in the page's address.
import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { ReactiveElement } from "lit";
import { loadTask } from "../../loading/load-task.ts";
import { encodingWarning, pageFileVersion } from "../../loading/page-file.ts";
import { loadPageParty, type PartySource } from "../../loading/page-party.ts";
import { stores } from "../../loading/page-stores.ts";
import type { Party } from "../../party/format.ts";
import type { PageParty } from "../../views/form/context.ts";

type PagePartyTask = LoadTask<readonly unknown[], Party | undefined>;

export function pagePartyTask(host: ReactiveElement, sourceOf: () => PartySource | undefined): PagePartyTask {
  const dependsOn = (): unknown[] | undefined => {
    const source = sourceOf();
    return source ? [source, typeof source === "string" && pageFileVersion(host, source.trim())] : undefined;
  };
  return loadTask(host, dependsOn, () => loadPageParty(host, sourceOf() ?? ""));
}

export function pagePartyIn({ status, value, error }: PagePartyTask): PageParty {
  if (status === TaskStatus.ERROR) return { error: error as Error };
  if (status === TaskStatus.PENDING) return { isLoading: true };
  return { party: value, warning: value && encodingWarning(JSON.stringify(value), "This page's party") };
}

export function linkTask(host: ReactiveElement): LoadTask<readonly unknown[], void> {
  const linkRead = (): Promise<void> | undefined => stores().inbox.linkRead;
  return loadTask(
    host,
    () => linkRead() && [linkRead()],
    async () => linkRead(),
  );
}
