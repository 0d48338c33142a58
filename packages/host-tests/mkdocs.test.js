import { beforeAll } from "vitest";
import { startBrowser } from "./lib/browser.js";
import { campaignPage, checkCampaign, FILES } from "./lib/campaign.js";
import { newMachine } from "./lib/machine.js";
import { recipes } from "./lib/manual.js";

const machine = newMachine(["mkdocs"]);
const visit = await startBrowser();
const [block] = recipes("wikis-and-markdown", "The code block");
const [theme, override] = recipes("wikis-and-markdown", "MkDocs");
let origin;

beforeAll(async () => {
  machine.write({ ...FILES, "index.md": "# Home", "tower.md": `# Tower\n\n${campaignPage(block)}` }, "docs");
  machine.write({
    // The theme would fetch its highlighter from another site.
    "mkdocs.yml": `site_name: Campaign\n${theme}\n  highlightjs: false`,
    "overrides/main.html": override,
  });
  machine.run("mkdocs", ["build"]);
  origin = await machine.serve("site");
});

checkCampaign(() => visit(`${origin}/tower/`));
