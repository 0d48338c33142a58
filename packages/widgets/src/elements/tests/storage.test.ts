import { expect } from "chai";
import {
  downloaded,
  enter,
  find,
  findAll,
  openPanel,
  partText,
  press,
  show,
  showTag,
  whileFull,
} from "../../testing/fixture.ts";
import { storedList, storeList, useTable } from "../../testing/game.ts";
import { importFile, names, showParty, stored } from "../../testing/party.ts";
import { violations } from "../../testing/violations.ts";

const showScreen = () => showTag("skill-screen", 'ruleset="srd35"');
const opponentNames = () => storedList("skill-opponents").map(({ actor }) => actor.name);

async function confirming(action) {
  const { confirm } = window;
  window.confirm = () => true;
  await action();
  window.confirm = confirm;
}

describe("an opponent's fields", () => {
  useTable();

  it("read a size's letter, and refuse beside its box what no actor may hold", async () => {
    const screen = await showScreen();
    await press(screen, "Add an opponent");
    for (const [name, text] of Object.entries({ name: "Cook", size: "M", totals: "listen +3.5", abilities: "str 144" }))
      await enter(screen, name, text);
    await press(screen, "Save");
    expect(findAll(screen, '[aria-invalid="true"]').map(({ name }) => name)).to.eql(["totals", "abilities"]);
    expect(opponentNames()).to.eql(["Lookout"]);
    await enter(screen, "totals", "listen +3");
    await enter(screen, "abilities", "");
    await press(screen, "Save");
    expect(storedList("skill-opponents")[1].actor).to.eql({ name: "Cook", size: "medium", totals: { listen: 3 } });
  });

  it("can be mended where they were stored wrong, and hide no one else", async () => {
    const cook = {
      id: "c",
      actor: { name: "Cook", size: "m", totals: { listen: 3.5 }, feats: ["run"] },
      notes: ["Deaf"],
    };
    storeList("skill-opponents", cook, ...storedList("skill-opponents"));
    const screen = await showScreen();
    expect(partText(screen, "opponents")).to.contain("Lookout");
    expect(partText(screen, "notice")).to.contain("Cook in the stored opponents cannot be read");
    expect(await violations(screen)).to.eql([]);
    expect(await downloaded(() => press(screen, "Download it: Cook"))).to.contain("3.5");
    await press(screen, "Mend it");
    expect(find(screen, '[aria-invalid="true"]').value).to.equal("listen 3.5");
    await enter(screen, "totals", "listen 3");
    await press(screen, "Save");
    const mended = { ...cook, actor: { ...cook.actor, size: "medium", totals: { listen: 3 } } };
    expect([storedList("skill-opponents")[1], opponentNames()]).to.eql([mended, ["Lookout", "Cook"]]);
  }).timeout(20_000);
});

describe("what cannot be read", () => {
  useTable();

  for (const text of ["{", '{"version":99}']) {
    it(`is written over by nothing, where ${text} is stored, until it is deleted with a question`, async () => {
      const keys = ["skill-log", "skill-opponents", "skill-screen-columns"];
      for (const key of keys) localStorage.setItem(key, text);
      const screen = await showScreen();
      await press(screen, "Roll Spot");
      expect(partText(screen, "notice")).to.contain("stored log cannot be read").and.contain("Not saved: the log");
      expect(await downloaded(() => press(screen, "Download it: the stored opponents"))).to.equal(text);
      expect(keys.map((key) => localStorage.getItem(key))).to.eql([text, text, text]);
      await confirming(() => press(screen, "Delete it: the stored log"));
      expect(storedList("skill-log")).to.have.length(2);
    });
  }

  it("is told by every widget that would use the party", async () => {
    localStorage.setItem("skill-party", "{");
    for (const markup of [
      "<climb-calculator>",
      '<climb-calculator layout="line">',
      "<climb-dc-table>",
      '<skill-dc skill="climb" dc="15">',
      "<group-check>",
      "<skill-sheet>",
      "<skill-screen>",
      "<skill-party>",
    ]) {
      expect(partText(await show(markup), "notice"), markup).to.contain("The stored party cannot be read");
    }
  });
});

describe("with storage full,", () => {
  useTable();
  beforeEach(() => {
    const members = [{ id: "b", actor: { name: "Brak", totals: { climb: 4 } }, switchedOff: ["rage"] }];
    localStorage.setItem("skill-party", JSON.stringify({ version: 2, members }));
  });

  for (const [markup, change, what] of [
    ["<skill-sheet>", (widget) => press(widget, "Rage"), "party"],
    ["<skill-screen>", (widget) => press(widget, "Rage"), "party"],
    [
      '<climb-calculator member="Brak">',
      (widget) => openPanel(widget, "options").then(() => enter(widget, "climbersKit", true)),
      "party",
    ],
    ["<climb-calculator>", (widget) => press(widget, "Roll"), "log"],
  ]) {
    it(`${markup} says that the ${what} is not saved, and offers a backup and another try`, async () => {
      const widget = await show(markup);
      const before = localStorage.getItem(`skill-${what}`);
      await whileFull(async () => {
        await change(widget);
        expect(partText(widget, "notice")).to.contain(`Not saved: the ${what}`);
        expect(await downloaded(() => press(widget, "Download a backup"))).to.match(
          /"affectedBy"|"climbersKit"|Rolled/,
        );
      });
      await press(widget, "Try again to save");
      expect(partText(widget, "notice")).not.to.contain("Not saved");
      expect(localStorage.getItem(`skill-${what}`)).not.to.equal(before);
    });
  }
});

describe("against a browser that forgets,", () => {
  useTable();

  it("the first save of the reader's own asks for lasting storage, once", async () => {
    let asked = 0;
    navigator.storage.persist = async () => asked++;
    localStorage.setItem("skill-party-revisions", "[]");
    await press(await show("<climb-calculator>"), "Roll");
    expect(asked).to.equal(0);
    const widget = await showParty();
    await enter(widget, "partyName", "Ours");
    await enter(widget, "partyName", "Mine");
    expect([asked, localStorage.getItem("skill-party-revisions")]).to.eql([1, null]);
  });

  it("one backup brings back the party, the opponents and the log, and the reminder follows it", async () => {
    const screen = await showScreen();
    await press(screen, "Roll Spot");
    expect(find(screen, ".reminder").textContent).to.contain("party and opponents");
    const backup = await downloaded(() => press(screen, "Back up"));
    expect(find(screen, ".reminder")).to.equal(null);

    const log = storedList("skill-log");
    localStorage.clear();
    const widget = await showParty();
    await importFile(widget, backup);
    expect([names(), opponentNames(), storedList("skill-log")]).to.eql([["Brak", "Isa"], ["Lookout"], log]);
    expect([partText(widget, "answer").includes("1 opponent and 2 rolls"), find(widget, ".reminder")]).to.eql([
      true,
      null,
    ]);
    await press(widget, "Remove Isa");
    expect(find(widget, ".reminder")).not.to.equal(null);
  });

  it("a link can be pasted where there is no address bar", async () => {
    const sender = await showParty();
    await openPanel(sender, "options");
    const link = find(sender, "#link").value;
    localStorage.clear();
    const widget = await showParty();
    await enter(widget, "pastedLink", "https://example.org/");
    while (!partText(widget, "error")) await new Promise((done) => setTimeout(done));
    expect(partText(widget, "error")).to.contain("not a party's link");
    await enter(widget, "pastedLink", `Here you are: ${link} See you at 7.`);
    while (!stored()) await new Promise((done) => setTimeout(done));
    expect(names()).to.eql(["Brak", "Isa"]);
  });
});

it("a chip that is removed comes back with Undo", async () => {
  const ownBonuses = [{ label: "Blessing", skills: ["all"], value: 1, isOn: true }];
  localStorage.setItem(
    "skill-party",
    JSON.stringify({ version: 2, members: [{ actor: { name: "Brak" }, ownBonuses }] }),
  );
  const sheet = await show("<skill-sheet>");
  await press(sheet, "Change");
  await press(sheet, "Remove Blessing");
  expect(stored().members[0].ownBonuses).to.equal(undefined);
  await press(sheet, "Undo removing Blessing");
  expect(stored().members[0]).to.eql({ id: "Brak", actor: { name: "Brak" }, ownBonuses });
  localStorage.clear();
});

describe("a change that is not saved, at the foot of a long card", () => {
  useTable();

  it("brings its notice into view", async () => {
    const members = Array.from({ length: 30 }, (_, place) => ({ actor: { name: `Guard ${place}` } }));
    localStorage.setItem("skill-party", JSON.stringify({ version: 3, members }));
    const widget = await showParty();
    find(widget, ".add").scrollIntoView();
    await whileFull(() => press(widget, "Remove Guard 29"));
    expect(find(widget, ".trouble").getBoundingClientRect().top).to.be.within(0, innerHeight);
    await press(widget, "Try again");
  });
});

describe("a backup with no party, and an opponent who cannot be read", () => {
  useTable();

  it("gives the others, names that one, and offers no empty party", async () => {
    const items = [{ actor: { name: "Cook", size: "M" } }, { actor: { name: "Maid" } }];
    const backup = {
      party: { version: 3, members: [] },
      opponents: { version: 2, items },
      log: { version: 2, items: [] },
    };
    const widget = await showParty();
    await importFile(widget, JSON.stringify({ version: 1, backup }));
    expect(opponentNames()).to.eql(["Lookout", "Maid"]);
    expect(find(widget, ".answers").textContent).to.contain("Cook cannot be read").and.not.contain("Replace");
  });
});
