// The ways to start a draft. Each adds one to the shelf, and leaves the others as they are.
import { settingOf } from "../../settings.ts";
import type { Bench } from "../bench.ts";
import { blankText, USUAL_NAME } from "../rules-file.ts";
import { lostLists, textOfFile } from "./files.ts";

function start(bench: Bench, text: string, name?: string): void {
  bench.changeDraft((shelf) => shelf.start(text, name));
  const { open, drafts } = bench.shelf;
  const hasOthers = drafts.some(({ id, deleted }) => id !== open.id && !deleted);
  bench.say("start", `“${open.name}” is open.${hasOthers ? " Your other drafts are still in the list." : ""}`);
}

async function startFrom(bench: Bench, name: string, text: Promise<string>): Promise<void> {
  await text.then(
    (loaded) => start(bench, loaded, name),
    (error: Error) => bench.say("start", `${name} did not open: ${error.message}`, true),
  );
}

export function startBlank(bench: Bench): void {
  const taken = new Set(bench.shelf.drafts.map(({ name }) => name));
  let name = USUAL_NAME;
  for (let number = 2; taken.has(name); number++) name = `${USUAL_NAME} ${number}`;
  start(bench, blankText(name, settingOf("ruleset")));
}

export const startFromFile = (bench: Bench, file: File): Promise<void> => startFrom(bench, file.name, textOfFile(file));

export const startFromLostLists = (bench: Bench): Promise<void> => startFrom(bench, "The lost lists", lostLists());
