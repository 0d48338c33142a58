// The site once kept a single draft, as two bare texts.
import { parse } from "jsonc-parser";
import { sitePlace } from "../../site-keys.ts";
import type { Draft } from "./draft.ts";

const latest = sitePlace("draft");
const lastGood = sitePlace("good-draft");

export function readSingleDraft(): Draft | undefined {
  const good = lastGood.read() ?? undefined;
  const text = latest.read() ?? good;
  if (text === undefined) return undefined;
  const name = String(parse(good ?? text)?.name ?? "My house rules");
  return { id: "single", name, text, good, time: 0, revision: "" };
}

export function eraseSingleDraft(): void {
  for (const place of [latest, lastGood]) place.write(null);
}
