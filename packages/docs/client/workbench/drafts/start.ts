// The ways to start a draft. Each adds one to the shelf, and leaves the others as they are.
import { capitalized } from "@skillwright/core/internal";
import { settingOf } from "../../settings.ts";
import type { Bench } from "../bench.ts";
import { blankText, USUAL_NAME } from "../rules-file.ts";
import { textOfExample, textOfFile } from "./files.ts";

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

interface Example {
  /** Its button's id, and the value of `start` in a link to it. */
  readonly id: string;
  readonly name: string;
  readonly file: string;
}

export const EXAMPLES: readonly Example[] = [
  { id: "lost-lists", name: "the lost lists", file: "known-lands-lost-lists.jsonc" },
  { id: "epic", name: "the epic skills", file: "epic-skills.jsonc" },
];

export const startFromExample = (bench: Bench, { name, file }: Example): Promise<void> =>
  startFrom(bench, capitalized(name), textOfExample(file));
