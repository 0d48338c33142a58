/** Thrown by code that needs something still on its way. The widget draws again when `done` settles. */
export class Pending {
  readonly done: Promise<unknown>;

  constructor(done: Promise<unknown>) {
    this.done = done;
  }
}

/** A fetch that failed. The reader can ask for another try. */
export class LoadError extends Error {}

const failed = new Set<() => void>();

/** Turns a loader into a getter, which throws Pending until the value has come. */
export function onDemand<T>(load: () => Promise<T>): () => T {
  let get: (() => T) | undefined;
  const raise = (reason: unknown) => (): never => {
    throw reason;
  };
  return () => {
    get ??= raise(
      new Pending(
        load().then(
          (value) => {
            get = () => value;
          },
          (error: unknown) => {
            get = raise(error instanceof LoadError ? error : new LoadError("Part of this widget did not load."));
            failed.add(() => {
              get = undefined;
            });
          },
        ),
      ),
    );
    return get();
  };
}

export function forgetFailures(): void {
  for (const forget of failed) forget();
  failed.clear();
}
