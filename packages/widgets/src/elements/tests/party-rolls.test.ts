import { expect } from "chai";
import { enter, find, findAll, listen, partText, press, show } from "../../testing/fixture.ts";
import { storedList } from "../../testing/game.ts";
import { violations } from "../../testing/violations.ts";

const MEMBERS = [
  {
    id: "m",
    actor: { name: "Mira", totals: { climb: 9, "open-lock": 14, spot: 2 } },
    inputs: { climb: { climbersKit: true } },
    switchedOff: ["rage"],
  },
  { id: "t", actor: { name: "Tor", totals: { climb: 4 } } },
  { id: "a", actor: { name: "Ash", totals: { spot: 6 } } },
];

const tidy = (element) => element.textContent.replace(/\s+/g, " ").trim();
const rowOf = (widget, label) => findAll(widget, ".tries > li").find((row) => tidy(row).startsWith(label));
const figureOf = (widget, label) => tidy(rowOf(widget, label).querySelector("strong"));

async function typeDie(widget, label, value) {
  const box = rowOf(widget, label).querySelector("input");
  box.value = value;
  for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true, composed: true }));
  await widget.updateComplete;
}

/** Each shows Mira's Climb, under that row's label. */
const PLACES = {
  popover: async () => [await show('<skill-dc skill="climb" dc="20">'), "Mira"],
  group: async () => [await show('<group-check skill="climb" dc="20">'), "Mira"],
  async screen() {
    const screen = await show("<skill-screen>");
    await enter(screen, "request", "climb dc 20");
    return [screen, "Mira"];
  },
  async sheet() {
    const sheet = await show('<skill-sheet member="Mira">');
    await new Promise((ontoggle) =>
      Object.assign(rowOf(sheet, "Climb").querySelector("details"), { ontoggle, open: true }),
    );
    await sheet.updateComplete;
    return [sheet, "Climb"];
  },
};

beforeEach(() => {
  localStorage.clear();
  localStorage.setItem("skill-party", JSON.stringify({ version: 2, ruleset: "srd30", members: MEMBERS }));
});
after(() => localStorage.clear());

for (const [place, open] of Object.entries(PLACES)) {
  describe(`on the ${place}, a character`, () => {
    it("can take 10 or type their real die, with the kit that is saved for them, and the log has each", async () => {
      const [widget, label] = await open();
      const rolls = listen(widget, "skill-roll");
      await press(widget, `Take 10 for ${label}`);
      expect(figureOf(widget, label)).to.equal("21");
      await typeDie(widget, label, "25");
      expect(tidy(rowOf(widget, label))).to.contain("Use a whole number from 1 to 20.");
      await typeDie(widget, label, "8");
      expect(figureOf(widget, label)).to.equal("19");
      expect(rolls.map(({ result }) => result.total)).to.eql([21, 19]);
      expect(storedList("skill-log").map(({ text }) => text.slice(0, 18))).to.eql(
        ["Took 10 + 11 = 21 ", "Rolled 8 + 11 = 19"].map((text) =>
          place === "sheet" ? text.replace(/ $/, ".") : text,
        ),
      );
      if (place !== "popover") expect(await violations(widget)).to.eql([]);
    }).timeout(20_000);

    it("stays as they were for a roll that was made", async () => {
      const [widget, label] = await open();
      await typeDie(widget, label, "8");
      const party = widget.parentNode.appendChild(document.createElement("skill-party"));
      await party.updateComplete;
      await press(party, "Rage");
      await widget.updateComplete;
      expect([figureOf(widget, label), storedList("skill-log")[0].text.includes("= 19")]).to.eql(["19", true]);
      await press(widget, `Take 10 for ${label}`);
      expect(figureOf(widget, label)).to.equal("23");
    });
  });
}

it("a row says when a take is sure to work, and those who cannot try share a line", async () => {
  const widget = await show('<skill-dc skill="open-lock" dc="25">');
  expect(tidy(rowOf(widget, "Mira"))).to.match(/^Mira 50% \+14\. Taking 20 is sure to work/);
  expect(findAll(widget, ".tries > li")).to.have.length(2);
  expect(tidy(rowOf(widget, "Tor"))).to.match(/^Tor and Ash .*train/);
});

it("the log agrees with the screen when the check is changed after the roll, and names the opponent", async () => {
  const lurker = { id: "l", actor: { name: "Lurker", totals: { hide: -30 } } };
  localStorage.setItem("skill-opponents", JSON.stringify({ version: 1, items: [lurker] }));
  const screen = await show("<skill-screen>");
  await press(screen, "Lurker");
  await press(screen, "Roll Spot");
  const told = () => storedList("skill-log").map(({ text }) => text);
  expect(told().filter((text) => /Lurker got .* Sees the hider/.test(text))).to.have.length(3);
  await enter(screen, "distanceFeet", "900");
  expect([told().length, told().filter((text) => text.includes("Sees nothing")).length]).to.eql([3, 3]);
});

it("the log names the task of an extended check", async () => {
  await press(await show("<extended-check>"), "Roll");
  expect(storedList("skill-log")[0].what).to.match(/^Climb/);
});

it("the screen forgets its roll when the site swaps its page", async function () {
  if (!window.navigation) this.skip();
  const screen = await show("<skill-screen>");
  await press(screen, "Roll Spot");
  const address = location.href;
  history.pushState(null, "", "/another-page");
  await screen.updateComplete;
  history.replaceState(null, "", address);
  expect([find(screen, ".tries .face"), partText(screen, "answer").includes("Spot")]).to.eql([null, true]);
});
