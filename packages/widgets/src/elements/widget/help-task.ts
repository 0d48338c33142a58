// "What would help?" brings much code that most readers never use, so it comes when the panel is opened.
import { type Task as LoadTask, TaskStatus } from "@lit/task";
import type { ReactiveElement } from "lit";
import { loadModule } from "../../loading/library.ts";
import { loadTask } from "../../loading/load-task.ts";
import type { HelpContent, LoadedHelp } from "../../templates/parts/live.ts";

type HelpTask = LoadTask<readonly unknown[], { readonly helpContent: HelpContent } | undefined>;

export const helpTask = (host: ReactiveElement, isOpen: () => boolean): HelpTask =>
  loadTask(
    host,
    () => (isOpen() ? [] : undefined),
    () => loadModule("help"),
  );

export const loadedHelpIn = ({ status, value, error }: HelpTask): LoadedHelp =>
  status === TaskStatus.ERROR ? { error: error as Error } : { content: value?.helpContent };
