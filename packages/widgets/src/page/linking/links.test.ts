import { expect } from "chai";
import { find, partText, press } from "../../testing/fixture.ts";
import { link, linked, textOf } from "../../testing/linking.ts";
import { violations } from "../../testing/violations.ts";

const dcs = (root) => [...root.querySelectorAll("skill-dc")].map(({ skill, dc }) => `${skill} ${dc}`).join("; ");
const headed = (root) => [...root.querySelectorAll("skill-opener")].map((each) => each.getAttribute("skill"));

/** Each row is "a | b". The first is the header. */
function table(rows, { tag = "th", attributes = "", caption = "" } = {}) {
  const row = (text, index) =>
    `<tr>${text
      .split(" | ")
      .map((cell) => `<${index ? "td" : tag}>${cell}`)
      .join("")}`;
  return `<table ${attributes}>${caption && `<caption>${caption}</caption>`}${rows.map(row).join("")}</table>`;
}

const BARE = ["Task | DC", "Easy | 10"];
const CLIMB = "<h2>Climb</h2>";

const TABLES = {
  "a column that names its skill": [CLIMB + table(["Water | Swim DC", "Calm | 10", "Rough | 15"]), "Swim 10; Swim 15"],
  "a caption": [CLIMB + table(BARE, { caption: "Table 2: Swim DCs" }), "Swim 10"],
  "a section's heading, past a lesser one": [`${CLIMB}<h3>Walls</h3><div>${table(BARE)}</div>`, "Climb 10"],
  "a section that has ended": [
    `${CLIMB}<h2>Doors</h2>${table(BARE)}<section><h3>Swim</h3></section>${table(BARE)}`,
    "",
  ],
  "data-skill-table": [CLIMB + table(BARE, { attributes: 'data-skill-table="swim"' }), "swim 10"],
  "a header made of td": [table(["<b>Climb DC</b> | Wall", "15 | Rough"], { tag: "td" }), "Climb 15"],
  "two DC columns": [table(["Trap | Search DC | Disable Device DC", "Pit | 20 | 25"]), "Search 20; Disable Device 25"],
  "a choice": [table(["Guard | Bluff or Diplomacy DC", "Bored | 12"]), "Bluff, Diplomacy 12"],
  "a rowspan": [
    "<table><tr><th>Wall<th>Feet<th>Climb DC<tr><td rowspan=2>Brick<td>30<td>25<tr><td>40<td>20</table>",
    "Climb 25; Climb 20",
  ],
  "a DC for two rows": ["<table><tr><th>Climb DC<th>Wall<tr><td rowspan=2>25<td>Brick<tr><td>Rock</table>", "Climb 25"],
  "a heading over two columns": [
    "<table><tr><td rowspan=2>Place<td colspan=2>DC<tr><td>Climb<td>Swim<tr><td>Weir<td>5<td>15</table>",
    "Climb 5; Swim 15",
  ],
  "a cell across two columns": [
    "<table><tr><th>Climb DC<th>Feet<tr><td colspan=2>10<tr><td>5<td>20</table>",
    "Climb 5",
  ],
  "footnote marks": [
    table(["Swim DC<sup>1</sup> | Water", "20<sup>2</sup> | Stormy", "15* | Rough"]),
    "Swim 20; Swim 15",
  ],
  "ranges and dice": [
    table(["Heal DC | Task", ...["15–20", "15 or 20", "1d20", "—", "1,000"].map((dc) => `${dc} | Hard`)]),
    "",
  ],
  "a DC below nought": [table(["Listen DC | Sound", "–10 | Battle", "5 | Steps"]), "Listen -10; Listen 5"],
  "modifiers under the DCs": [table(["Climb DC | Wall", "15 | Rough", "–5 | Corner", "+5 | Wet"]), "Climb 15"],
  "a second header": [table(["Climb DC | Wall", "15 | Rough", "Modifier | Weather", "5 | Rain"]), "Climb 15"],
  "a column of modifiers": [CLIMB + table(["Wall | Climb DC<br>Modifier", "Wet | 5"]), ""],
  "modifiers headed DC": [CLIMB + table(["Wall | DC", "Dry | 0", "Wet | +5", "Corner | -5"]), ""],
  "a caption of modifiers": [table(["Wall | Climb DC", "Wet | 5"], { caption: "Modifiers" }), ""],
  "the DCs of other rolls": [CLIMB + table(["Door | Save DC | DC to resist", "Oak | 12 | 14"]), ""],
  "a row for a save": [CLIMB + table(["Task | DC", "Reflex save | 12", "Hang on | 15"]), "Climb 15"],
  "a column of skills": [CLIMB + table(["Skill | DC", "Swim | 12", "Strength | 15"]), "Swim 12; Strength 15"],
  "a column of specialties": [
    table(["Craft skill | Craft DC", "Bowmaking | 12", "Varies | 5"]),
    "Craft (bowmaking) 12; Craft 5",
  ],
  "a skill that the ruleset lacks": [
    `${CLIMB}${table(["Sign | Perception DC", "Smoke | 5"])}<h3>Scry</h3>${table(BARE)}`,
    "",
  ],
  "a table within a table that lays out the page": [
    `<table><tr><td>Menu<td>${CLIMB}${table(BARE)}</table>`,
    "Climb 10",
  ],
  "a spell's entry": [`<h2>Jump</h2><p>Transmutation<br><b>Level:</b> Drd 1</p>${table(BARE)}`, ""],
  "a number that is a link": [table(["Climb DC | Wall", '<a href="#wall">15</a> | Rough']), ""],
};

describe("linked tables", () => {
  for (const [name, [markup, expected]] of Object.entries(TABLES)) {
    it(`reads ${name}`, async () => {
      const root = await link(markup);
      expect(dcs(root)).to.equal(expected);
      expect(root.textContent).to.equal(textOf(markup));
      expect(root.querySelector("skill-dc sup, sup skill-dc")).to.equal(null);
    });
  }

  it("follows a new row, a changed number and a changed skill", async () => {
    const root = await link(table(BARE, { attributes: 'data-skill-table="swim"' }));
    root.querySelector("table").insertRow().innerHTML = "<td>Hard<td>20";
    root.querySelector("skill-dc").firstChild.data = "12";
    await linked();
    expect(dcs(root)).to.equal("swim 12; swim 20");
    root.querySelector("table").dataset.skillTable = "ride";
    await linked();
    expect(dcs(root)).to.equal("ride 12; ride 20");
  });
});

describe("linked headings", () => {
  it("marks those that are a skill's name, and no others", async () => {
    const skills = [
      "CLIMB (STR; ARMOR CHECK PENALTY)",
      '4. <a id="ride">Ride</a> [edit]',
      "Craft (bows)",
      "Swim checks",
    ];
    const others = ["Search the tower", "Hide armor", "Jump (spell)", "Scry", "Speak Language"];
    const headings = [...skills, ...others].map((words) => `<h2>${words}</h2>`).join("");
    const root = await link(`${headings}<nav><h2>Search</h2></nav><h2>Search</h2><form><input></form>`);
    expect(headed(root)).to.eql(["Climb", "Ride", "Craft (bows)", "Swim"]);
  });

  it("opens the skill's own calculator as a card, and passes axe", async () => {
    const root = await link('<h2 data-skill-layout="line">Jump</h2>');
    const opener = root.querySelector("skill-opener");
    expect(find(opener, "jump-calculator")).to.equal(null);
    await press(opener, "Jump calculator");
    const calculator = find(opener, ":popover-open jump-calculator");
    await calculator.updateComplete;
    expect(partText(calculator, "answer")).to.match(/% chance to clear/);
    expect(find(calculator, '[name="task"]')).not.to.equal(null);
    expect(root.textContent).to.equal("Jump");
    expect(await violations(root)).to.eql([]);
  });
});

describe("the value of data-skill-links", () => {
  const PAGE = `${CLIMB}${table(BARE)}<p>Search DC 20, or a DC 5 Autohypnosis check</p>`;
  const PHRASES = "Search 20; Autohypnosis 5";

  for (const value of ["", "true", "phrases"]) {
    it(`means phrases as "${value}"`, async () => {
      const root = await link(PAGE, value);
      expect([dcs(root), headed(root)]).to.eql([PHRASES, []]);
    });
  }

  it('links totals only as "creatures" or "all"', async () => {
    const totalsUnder = async (kinds) =>
      (await link(`${PAGE}<p>Skills: Hide +3</p>`, kinds)).querySelectorAll("skill-total").length;
    expect([
      await totalsUnder("phrases tables headings"),
      await totalsUnder("creatures"),
      await totalsUnder("ALL"),
    ]).to.eql([0, 1, 1]);
  });

  it("is followed as it changes, and leaves the page as it was", async () => {
    const root = await link(PAGE, "false");
    const plain = root.innerHTML;
    const linksAfter = async (change) => {
      change();
      await linked();
      return [dcs(root), headed(root)];
    };
    const set = (element, name, value) => linksAfter(() => element.setAttribute(`data-skill-${name}`, value));
    expect(await set(root, "links", "Phrases, tables, headings")).to.eql([`Climb 10; ${PHRASES}`, ["Climb"]]);
    expect(await set(root, "ruleset", "srd30")).to.eql(["Climb 10; Search 20", ["Climb"]]);
    expect(await set(root, "links", "tables")).to.eql(["Climb 10", []]);
    await linksAfter(() => root.removeAttribute("data-skill-links"));
    expect(root.innerHTML).to.equal(plain);
    expect(await set(root, "links", "")).to.eql(["Search 20", []]);
    expect(await set(root.querySelector("p"), "links", "false")).to.eql(["", []]);
  });
});
