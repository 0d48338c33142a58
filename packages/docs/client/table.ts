// The Table page: the DM's screen, a player's sheet or the party, one at a time.
import { inLocalStorage, Setting } from "@skillwright/widgets/internal/setting";
import { Store } from "@skillwright/widgets/internal/storage";
import { linkIn, PARTY_FORMAT, PARTY_KEY } from "@skillwright/widgets/internal/stored-party";
import { required } from "./page.ts";
import { chooseSetting, onSettingChange, settingOf } from "./settings.ts";
import { sitePlace } from "./site-keys.ts";
import { startOffline } from "./table-offline.ts";

const ROLES = ["screen", "sheet"];
const lastRole = new Setting(sitePlace("table-role"));
const followedRuleset = new Setting(sitePlace("table-party-ruleset"));
const party = new Store(
  inLocalStorage(() => PARTY_KEY),
  PARTY_FORMAT,
);

const hasMembers = (): boolean => party.value.members.length > 0;
const hasPartyLink = (): boolean => linkIn(location.href) !== undefined;

function showView(view: string): void {
  required<HTMLInputElement>(`.views [value=${view}]`).checked = true;
  for (const section of document.querySelectorAll<HTMLElement>("[data-view]")) {
    section.hidden = section.dataset.view !== view;
  }
}

function startViews(): void {
  const role = ROLES.find((each) => each === lastRole.value);
  // A link's offer, or its error, shows in the party's editor.
  showView(role && hasMembers() && !hasPartyLink() ? role : "party");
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
  required("#first-step").hidden = hasMembers();
  required("#next-step").hidden = !hasMembers();
  const { ruleset } = party.value;
  if (!ruleset || ruleset === followedRuleset.value) return;
  followedRuleset.choose(ruleset);
  chooseSetting("ruleset", ruleset);
}

startViews();
startOffline();
followHeader();
onSettingChange(followHeader);
followParty();
party.addEventListener("change", followParty);
