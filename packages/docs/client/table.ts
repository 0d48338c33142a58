// The Table page: the DM's screen, a player's sheet or the party, one at a time.
import type { SkillParty } from "@skillwright/widgets";
import { Setting } from "@skillwright/widgets/internal/storage";
import { required } from "./page.ts";
import { chooseSetting, onSettingChange, settingOf } from "./settings.ts";
import { sitePlace } from "./site-keys.ts";
import { startOffline } from "./table-offline.ts";

/** What this page reads of the stored format, which docs/party.md describes. */
interface StoredParty {
  readonly ruleset?: string;
  readonly members?: readonly unknown[];
}

const ROLES = ["screen", "sheet"];
const lastRole = new Setting(sitePlace("table-role"));
const followedRuleset = new Setting(sitePlace("table-party-ruleset"));

function storedParty(): StoredParty {
  try {
    return JSON.parse(localStorage.getItem("skill-party") ?? "{}") ?? {};
  } catch {
    // The party's editor says what is wrong.
    return {};
  }
}

const hasMembers = ({ members }: StoredParty): boolean => Boolean(members?.length);
const hasPartyLink = (): boolean => location.hash.includes("skill-party=");

function showView(view: string): void {
  required<HTMLInputElement>(`.views [value=${view}]`).checked = true;
  for (const section of document.querySelectorAll<HTMLElement>("[data-view]")) {
    section.hidden = section.dataset.view !== view;
  }
}

function startViews(): void {
  const role = ROLES.find((each) => each === lastRole.value);
  // A link's offer, or its error, shows in the party's editor.
  showView(role && hasMembers(storedParty()) && !hasPartyLink() ? role : "party");
  addEventListener("hashchange", () => hasPartyLink() && showView("party"));
  required(".views").addEventListener("change", () => {
    const { value } = required<HTMLInputElement>(".views :checked");
    showView(value);
    if (ROLES.includes(value)) lastRole.choose(value);
  });
}

/** Without an attribute of their own, these two would keep to the party's ruleset. */
function followHeader(): void {
  for (const widget of document.querySelectorAll("skill-screen, skill-sheet")) {
    widget.setAttribute("ruleset", settingOf("ruleset"));
  }
}

/** The header takes the party's ruleset whenever that changes, so a player who opens a link plays by the DM's rules. */
function followParty(): void {
  const party = storedParty();
  required("#first-step").hidden = hasMembers(party);
  required("#next-step").hidden = !hasMembers(party);
  const { ruleset } = party;
  if (!ruleset || ruleset === followedRuleset.value) return;
  followedRuleset.choose(ruleset);
  chooseSetting("ruleset", ruleset);
}

startViews();
startOffline();
followHeader();
onSettingChange(followHeader);
followParty();
// The editor is drawn again whenever the party changes, even while it is hidden.
await customElements.whenDefined("skill-party");
required<SkillParty>("skill-party").addController({ hostUpdated: followParty });
