import { expect } from "chai";
import { allText, enter, find, findAll, openPanel, partText, press, show } from "../../testing/fixture.ts";
import { violations } from "../../testing/violations.ts";

const PARTY = JSON.stringify({
  version: 1,
  name: "",
  members: [
    { id: "m", actor: { name: "Mira", totals: { "open-lock": 9 } } },
    { id: "t", actor: { name: "Tor", race: "elf", classes: { fighter: 2 }, abilities: { dex: 16 } } },
  ],
});

async function open(widget, words) {
  const details = findAll(widget, "summary").find(({ textContent }) => textContent.trim().startsWith(words)).parentNode;
  await new Promise((ontoggle) => Object.assign(details, { ontoggle, open: true }));
  await widget.updateComplete;
}

const figures = (widget) => findAll(widget, ".tries summary > strong").map(({ textContent }) => textContent);

describe('"What would help?"', () => {
  beforeEach(() => localStorage.setItem("skill-party", PARTY));
  afterEach(() => localStorage.clear());

  it("tries a member's tools in a calculator without saving them, and goes back once it is closed", async () => {
    const widget = await show('<open-lock-calculator ruleset="srd35" lock="average" member="Mira">');
    await openPanel(widget, "help");
    await press(widget, "Masterwork thieves' tools 25% → 35%");
    expect(partText(widget, "answer")).to.contain("35% chance");
    expect(await violations(widget)).to.deep.equal([]);
    await new Promise((ontoggle) => Object.assign(find(widget, '[part="help"]'), { ontoggle, open: false }));
    await widget.updateComplete;
    expect(partText(widget, "notice")).to.contain("Trying: Masterwork thieves' tools");
    await press(widget, "Go back");
    expect(partText(widget, "answer")).to.contain("25% chance");
    expect(localStorage.getItem("skill-party")).to.equal(PARTY);
  });

  it("on the screen, gives a row to one who could not try, and keeps the focus on their button", async () => {
    const screen = await show('<skill-screen ruleset="srd35">');
    await enter(screen, "request", "open lock dc 22");
    await open(screen, "Tor");
    await open(screen, "What would help Tor?");
    await press(screen, "1 rank in Open Lock");
    expect(figures(screen)).to.deep.equal(["40%", "15%"]);
    expect(screen.shadowRoot.activeElement.getAttribute("aria-pressed")).to.equal("true");
    expect(await violations(screen)).to.deep.equal([]);
    await press(screen, "1 rank in Open Lock");
    expect(figures(screen)).to.deep.equal(["40%"]);
    expect(localStorage.getItem("skill-party")).to.equal(PARTY);
  });

  it("opens on the screen for the best character, or one who cannot try, when the DM asks what it would take", async () => {
    const screen = await show('<skill-screen ruleset="srd35">');
    const openHelps = () =>
      findAll(screen, '[part="help"][open]').map((help) => help.closest("li").querySelector("b").textContent);
    await enter(screen, "request", "what would it take to open a good lock");
    expect(openHelps()).to.deep.equal(["Mira"]);
    await enter(screen, "request", "what would it take to balance dc 15");
    expect(openHelps()).to.deep.equal(["Tor"]);
    await enter(screen, "request", "how many ranks to always tumble past a foe");
    expect(openHelps()).to.deep.equal(["Mira and Tor"]);
  });

  it("goes, with whatever was being tried, when the page conceals the check", async () => {
    const widget = await show('<open-lock-calculator lock="average" bonus="9">');
    await openPanel(widget, "help");
    await press(widget, "Masterwork");
    widget.conceal = true;
    await widget.updateComplete;
    expect(partText(widget, "answer")).to.contain("Roll at +9");
    expect(allText(widget)).not.to.match(/would help|Trying|%/);
  });
});
