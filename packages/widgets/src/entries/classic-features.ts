// The features that the other builds load on demand, for the classic script.
import { creatureAround } from "../elements/skill-total/page-creature.ts";
import { houseRuleset } from "../loading/house-rules.ts";
import { addLoaders } from "../loading/library.ts";
import { replaceCodeBlock } from "../page/code-blocks.ts";
import { readPartyFile } from "../party/file.ts";
import { helpContent } from "../templates/check/help-content.ts";
import { qrCode } from "../templates/party/qr-code.ts";
import { openLink, stores } from "./open-link.ts";

addLoaders({
  "code-blocks": async () => ({ replaceCodeBlock }),
  help: async () => ({ helpContent }),
  "house-rules": async () => ({ houseRuleset }),
  "page-creature": async () => ({ creatureAround }),
  "party-file": async () => ({ readPartyFile }),
  "party-link": async () => ({ openLink, stores }),
  "qr-code": async () => ({ qrCode }),
});
