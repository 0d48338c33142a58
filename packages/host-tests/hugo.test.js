import { beforeAll } from "vitest";
import { startBrowser } from "./lib/browser.js";
import { campaignPage, checkCampaign, FILES } from "./lib/campaign.js";
import { newMachine } from "./lib/machine.js";
import { recipes } from "./lib/manual.js";

const machine = newMachine(["hugo"]);
const visit = await startBrowser();
const [block] = recipes("wikis-and-markdown", "The code block");
const [scriptTag] = recipes("wikis-and-markdown", "Hugo");
let origin;

beforeAll(async () => {
  origin = await machine.serve("public");
  machine.write(FILES, "static");
  machine.write({
    "config.toml": `baseURL = "${origin}/campaign/"`,
    "layouts/_default/single.html": `<!doctype html><meta charset="utf-8"><main>{{ .Content }}</main>${scriptTag}`,
    "content/places/tower.md": `---\ntitle: Tower\n---\n${campaignPage(block)}`,
  });
  machine.run("hugo", ["--destination", "public/campaign"]);
});

checkCampaign(() => visit(`${origin}/campaign/places/tower/`));
