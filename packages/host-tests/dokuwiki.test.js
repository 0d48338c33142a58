import { beforeAll } from "vitest";
import { startBrowser } from "./lib/browser.js";
import { campaignPage, checkCampaign, FILES } from "./lib/campaign.js";
import { newMachine } from "./lib/machine.js";
import { recipes } from "./lib/manual.js";

const machine = newMachine(["dokuwiki", "php-xml"]);
const visit = await startBrowser();
const [loader, block] = recipes("wikis-and-markdown", "DokuWiki");
let origin;

/** Puts Debian's scattered folders back as DokuWiki's own download has them. */
function install() {
  machine.run("cp", ["-rL", "/usr/share/dokuwiki", "wiki"]);
  machine.run("cp", ["-rL", "/etc/dokuwiki", "wiki/conf"]);
  machine.run("cp", ["-rL", "/var/lib/dokuwiki/data", "wiki/data"]);
  machine.write({
    "wiki/inc/preload.php": "<?php",
    "wiki/conf/local.php": `<?php
      $conf['savedir'] = '${machine.path("wiki/data")}';
      $conf['useacl'] = $conf['updatecheck'] = $conf['dnslookups'] = 0;`,
  });
}

beforeAll(async () => {
  install();
  machine.write({ ...FILES, "conf/userscript.js": loader, "data/pages/tower.txt": campaignPage(block) }, "wiki");
  origin = await machine.serve("wiki");
});

checkCampaign(() => visit(`${origin}/doku.php?id=tower`));
