// A small page for each form, with exactly the links that it gets. The core's tests try many more wordings.
import { expect } from "chai";
import { link, textOf } from "../../testing/linking.ts";

const PAGES = {
  "two skills, each with its own DC, share one 'check'": [
    "<p>The sagging beam shows on a DC 18 Knowledge (architecture and engineering) or DC 22 Craft (carpentry) check.</p>",
    ["Knowledge (architecture and engineering) 18", "Craft (carpentry) 22"],
  ],
  "a ladder of lore: the skill once, then several DCs": [
    "<p><b>What is known (Knowledge [local]):</b> the guild exists (DC 10); it meets at the mill (DC 15); who leads it (DC 25).</p>",
    ["Knowledge (local) 10", "Knowledge (local) 15", "Knowledge (local) 25"],
  ],
  "one skill, a DC for each case": [
    "<p>Crossing takes Swim checks (DC 10 at low tide, DC 15 at the flood).</p>",
    ["Swim 10", "Swim 15"],
  ],
  "'the X skill' with a DC in brackets": [
    "<p>A prisoner may use the Escape Artist skill to wriggle loose (DC 28).</p>",
    ["Escape Artist 28"],
  ],
  "a table of bardic knowledge": [
    "<div><h3>Bardic Knowledge</h3><table><tr><th>DC</th><th>Type of Knowledge</th></tr><tr><td>10</td><td>Tavern talk</td></tr><tr><td>25</td><td>A lost verse</td></tr></table></div>",
    ["Knowledge 10 bardic", "Knowledge 25 bardic"],
  ],
  "the skill is named only in the sentence before its table": [
    "<div><h4>Diplomacy (Cha)</h4><p>Talk may sway the reeve.</p><h4>Winning him over</h4><p>Use this table for Diplomacy checks.</p><table><tr><th>Favour</th><th>DC</th></tr><tr><td>A night in the barn</td><td>15</td></tr></table></div>",
    ["Diplomacy 15"],
  ],
  "an ability check": ["<p>The stuck door gives to a DC 18 Strength check.</p>", ["Strength 18"]],
  "a break DC": [
    "<p><b>Oak door:</b> hardness 5; hp 20; break DC 23; Open Lock DC 25.</p>",
    ["Strength 23", "Open Lock 25"],
  ],
  "a formula": ["<p>Naming it takes a Spellcraft check (DC 15 + spell level).</p>", ["Spellcraft 15 + spell level"]],
  "a formula on a line of its own, under its skill": [
    "<h3>Bluff</h3><p>To be believed, make a Bluff check against this DC:</p><p>10 + listener's Sense Motive bonus + attitude modifier</p>",
    ["Bluff 10 + listener's Sense Motive bonus + attitude modifier"],
  ],
  "a ladder as a list": [
    "<p>Knowledge (nobility and royalty):</p><ul><li><b>DC 10:</b> An old house.<li><b>DC 20:</b> It bought its title.</ul>",
    ["Knowledge (nobility and royalty) 10", "Knowledge (nobility and royalty) 20"],
  ],
  "a row's own skill wins over the heading": [
    "<h3>Search</h3><table><tr><th>Action<th>DC<tr><td>Find the panel<td>20<tr><td>Open Lock<td>30</table>",
    ["Search 20", "Open Lock 30"],
  ],
  "'save' in a row's prose is no saving throw": [
    "<h3>Knowledge (local)</h3><table><tr><th>DC<th>Result<tr><td>15<td>He tried to save his daughter.</table>",
    ["Knowledge (local) 15"],
  ],
  "a trap keeps its rules, and its save is left alone": [
    "<p><b>Dart trap:</b> CR 2; mechanical; touch trigger; DC 20 Reflex save avoids; Search DC 24; Disable Device DC 18.</p>",
    ["Search 24 trap", "Disable Device 18 disable"],
  ],
  "a creature's totals, in a paragraph": [
    "<p><b>Warden:</b> Male human Ftr4; CR 4; hp 34; Init +2; Str 15, Dex 14, Con 14, Int 10, Wis 12, Cha 10.</p><p><i>Skills and Feats:</i> Climb +7, Listen +3, Move Silently −1; Alertness.</p>",
    ["Climb +7", "Listen +3", "Move Silently -1"],
  ],
  "a creature's totals, in passing": [
    "<p>Two guards (Listen +5, Spot +4) play dice here.</p>",
    ["Listen +5", "Spot +4"],
  ],
  "a modifier is no total": ["<p>Elves have a +2 racial bonus on Listen checks. The boots give Jump +5.</p>", []],
  "forms that were missed": [
    "<p>The noise allows DC 15 Spot and Listen checks. Climb DC 15 - the wall is slick.</p>",
    ["Spot 15", "Listen 15", "Climb 15"],
  ],
};

/** As "Search 24 trap" or "Hide +5". */
function describeLink(element) {
  const [skill, dc, bonus, task] = ["skill", "dc", "bonus", "task"].map((name) => element.getAttribute(name));
  return [skill, dc, bonus && (bonus < 0 ? bonus : `+${bonus}`), task].filter(Boolean).join(" ");
}

describe('data-skill-links="all"', () => {
  for (const [name, [markup, expected]] of Object.entries(PAGES)) {
    it(name, async () => {
      const root = await link(markup);
      const links = [...root.querySelectorAll("skill-dc, skill-total")];
      expect(links.flatMap((each) => describeLink(each))).to.eql(expected);
      expect(root.textContent).to.equal(textOf(markup));
    });
  }

  it("does nothing more to a copy of a linked page", async () => {
    const pages = Object.values(PAGES).map(([markup]) => `<section>${markup}</section>`);
    const once = (await link(pages.join(""))).innerHTML;
    expect((await link(once)).innerHTML).to.equal(once);
  });
});
