// The core knows which tasks make a scene, so each is tried once before the reader is offered it.
import { type Actor, InputError, type Task } from "@skillwright/core";
import type { Values } from "@skillwright/core/internal";

/** A printed total, behind which training, classes and feats are assumed. */
export const TRAINED: Actor = { bonus: 10 };

/** `trial` gets the inputs that the task opens on. Aid is a part of a scene, and never the whole. */
export function makesScene(task: Task, trial: (inputs: Values) => boolean): boolean {
  try {
    return task.general !== "aid" && trial(task.example ?? {});
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}
