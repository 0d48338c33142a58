/** A job that may be paused wherever it yields. */
export type Work<Result = void> = Generator<void, Result>;

/** Too short for a reader to notice. A shorter one would only have the browser lay the page out more often. */
const SLICE_MS = 16;

export const pause = (ms = 0): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

/** Calls `step` until it gives a result, and lets the browser draw and answer the reader between slices. */
export async function inSlices<Result>(step: () => IteratorResult<void, Result>): Promise<Result> {
  let sliceEnd = performance.now() + SLICE_MS;
  // Awaiting each step lets a new link draw itself at once, so that its time counts towards this slice.
  for (let next = step(); ; next = await step()) {
    if (next.done) return next.value;
    if (performance.now() < sliceEnd) continue;
    await pause();
    sliceEnd = performance.now() + SLICE_MS;
  }
}
