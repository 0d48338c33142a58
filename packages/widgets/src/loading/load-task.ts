import { Task } from "@lit/task";
import type { ReactiveControllerHost } from "lit";
import { LoadError } from "../base/errors.ts";
import { retryCount, retryLoads } from "./load-once.ts";

const TIME_LIMIT_MS = 12_000;

/** Gives up on a load that does not answer. If it answers after all, the widgets try again by themselves. */
export function withinTimeLimit<T>(loading: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => {
      reject(new LoadError("This widget did not load: the server has not answered."));
      loading.then(retryLoads, () => {});
    }, TIME_LIMIT_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Loads again when `dependsOn` changes, or the reader asks for a retry. While it gives undefined, nothing loads. */
export function loadTask<T>(
  host: ReactiveControllerHost,
  dependsOn: () => readonly unknown[] | undefined,
  load: () => Promise<T>,
): Task<readonly unknown[], T | undefined> {
  return new Task<readonly unknown[], T | undefined>(host, {
    args: () => {
      const values = dependsOn();
      return values ? [retryCount(), ...values] : [];
    },
    task: (values) => (values.length > 0 ? withinTimeLimit(load()) : undefined),
  });
}
