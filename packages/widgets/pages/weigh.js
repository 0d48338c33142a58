// What a reader downloads, for the size test and the benchmark. Every size is in gzipped bytes.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { DIST, drawn } from "./browser.js";

/** When one rings, load a feature later by an ordinary `import()`, or raise it and say why. */
export const ALARMS = { prose: 55_000, calculator: 115_000, classic: 370_000 };

const BUILT_CHARACTER = 'race="halfling" classes="rogue 3" abilities="str 12, dex 17" armor="studded-leather"';

export const weighFile = (path) => gzipSync(readFileSync(new URL(path, DIST))).length;

const bytesServed = ({ served }) => served.reduce((sum, { bytes }) => sum + bytes, 0);

/** Calculators differ only in their skill's file: their elements are all in one part. */
function heaviestSkill({ id, skills }) {
  const weights = skills
    .filter(({ tasks }) => tasks.length > 0)
    .map((skill) => ({ skillId: skill.id, bytes: weighFile(`parts/${id}/${skill.id}.js`) }));
  return weights.sort((a, b) => b.bytes - a.bytes)[0].skillId;
}

/**
 * Loads a ruleset's heaviest calculator through the autoloader: built from ranks, in metric, with its panels open.
 * "What would help?" stays closed, since it is a part of its own that is fetched on demand.
 */
export async function weighHeaviestCalculator(browser, site, ruleset) {
  const skillId = heaviestSkill(ruleset);
  const tag = `${skillId}-calculator`;
  site.routes.set(
    "/",
    `<!doctype html><script type="module" src="dist/autoload.js"></script>
    <${tag} ruleset="${ruleset.id}" units="metric" ranks="${skillId} 4" ${BUILT_CHARACTER}></${tag}>`,
  );
  site.served.length = 0;
  const page = await browser.newPage();
  await page.goto(site.origin);
  await drawn(page, tag);
  await page.$$eval(`${tag} >>> details:not([open], [part="help"])`, (panels) =>
    Promise.all(panels.map((panel) => new Promise((ontoggle) => Object.assign(panel, { ontoggle, open: true })))),
  );
  await drawn(page, tag);
  await page.waitForNetworkIdle({ idleTime: 100 });
  for (const selector of ['[part="answer"]', '[part="options"] .panel']) {
    if (!(await page.$(`${tag} >>> ${selector}`))) throw new Error(`<${tag}> has no ${selector} under ${ruleset.id}.`);
  }
  await page.close();
  return { tag, requests: site.served.length, bytes: bytesServed(site) };
}

/** Links a page's prose through the autoloader, and touches nothing. */
export async function weighLinkedProse(browser, site) {
  site.routes.set(
    "/",
    `<!doctype html><script type="module" src="dist/autoload.js" data-skill-links="all"></script>
    <h2>Climb</h2><p>The wall needs a DC 15 Climb check.</p><table><tr><th>Climb DC<th>Wall<tr><td>20<td>Brick</table>`,
  );
  site.served.length = 0;
  const page = await browser.newPage();
  await page.goto(site.origin);
  await page.waitForSelector("td skill-dc");
  await drawn(page, "skill-dc");
  await page.waitForNetworkIdle({ idleTime: 100 });
  await page.close();
  return bytesServed(site);
}
