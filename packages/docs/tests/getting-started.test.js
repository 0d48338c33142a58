import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { answerOf, BUILT, openSite, shown, textOf } from "./site.js";

const site = openSite();
const GUIDE = readFileSync(new URL("../../../docs/getting-started.md", import.meta.url), "utf8");
const press = async (selector) => (await shown(site.page, selector)).click();

test("the guide works from the download, on disk, where the party says that its link cannot travel", async () => {
  const { page } = site;
  const folder = mkdtempSync(join(tmpdir(), "skillwright-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const markup = Array.from(GUIDE.matchAll(/```html\n([^`]*)```/g), ([, block]) => block).join("");
  const files = { ...unzipSync(readFileSync(new URL("skillwright.zip", BUILT))), "page.html": markup };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);

  await site.visit(pathToFileURL(join(folder, "page.html")).href);
  await press("skill-party >>> .add button");
  await (await shown(page, "skill-party >>> [name=name]")).type("Scout");
  await page.type("skill-party >>> [name=paste]", "listen +4");
  await press("skill-party >>> button::-p-text(Save)");
  await press("skill-party >>> summary::-p-text(Share)");
  await expect.poll(() => textOf(page, "skill-party >>> [part=card]")).toContain("open only on this device");
  await press("skill-dc >>> [part=opener]");
  // +4 against DC 15 needs 11 or more.
  await expect.poll(() => answerOf(page, "skill-dc")).toMatch(/Scout.*50%/);
});
