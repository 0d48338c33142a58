import { expect } from "chai";
import { enter, find, findAll, press } from "../../testing/fixture.ts";
import { link, linked, textOf, until } from "../../testing/linking.ts";
import { violations } from "../../testing/violations.ts";

const LADDERS = {
  table: `<table><tr><th>Knowledge (local) DC<th>Lore<tr><td>10<td>It is old<tr><td>18<td>It was <i>sold</i><tr><td>23<td>It is cursed</table>`,
  list: `<p>Knowledge (local):</p><ul><li><b>DC 10:</b> It is old<li><i>DC 18: It was</i> sold<li>DC 23: It is <ul><li>cursed</ul></ul>`,
  "run of lines": "<p>Knowledge (local):<br>DC 10: It is old<br>DC 18: It was sold<br>DC 23: It is cursed</p>",
  sentence: "<p>Knowledge (local): It is old (DC 10); It was sold (DC 18); It is cursed (DC 23).</p>",
};

const earned = (root) =>
  [...root.querySelectorAll("[data-skill-earned]")].map((each) => /\d+/.exec(each.textContent)[0]).join();
// biome-ignore lint/performance/useDomNodeTextContent: only the words that are drawn count.
const inView = (root) => ["old", "sold", "cursed"].filter((word) => new RegExp(`\\b${word}`).test(root.innerText));

async function open(root, index = 0) {
  const step = root.querySelectorAll("skill-dc")[index];
  await press(step, "Roll:");
  await until(() => find(step, "input"));
  return step;
}

async function typeRoll(root, step, die, expected) {
  await enter(step, "die", die);
  await until(() => earned(root) === expected);
}

describe("a ladder", () => {
  afterEach(() => localStorage.clear());

  for (const [name, markup] of Object.entries(LADDERS)) {
    it(`as a ${name} marks what one roll reached, and uncovers it for good`, async () => {
      const root = await link(`<div data-skill-reveal>${markup}</div>`);
      expect([inView(root), root.textContent]).to.eql([[], textOf(markup)]);
      const step = await open(root, 2);
      await enter(step, "bonus", "5");
      await typeRoll(root, step, "13", "10,18");
      expect(inView(root)).to.eql(["old", "sold"]);
      await typeRoll(root, step, "12", "10");
      await linked();
      expect([earned(root), inView(root), root.textContent]).to.eql(["10", ["old", "sold"], textOf(markup)]);
      expect(await violations(root)).to.eql([]);
    });
  }

  it("marks the row itself, and covers nothing unasked", async () => {
    const root = await link(LADDERS.table);
    await typeRoll(root, await open(root), "10", "10");
    expect(root.querySelector("[data-skill-earned]").localName).to.equal("tr");
    expect(getComputedStyle(root.querySelector("[data-skill-earned] td")).backgroundImage).to.contain("gradient");
    expect([inView(root).length, root.querySelector("skill-uncover")]).to.eql([3, null]);
  });

  it("adds up a party's rolls, and gives the untrained only common knowledge", async () => {
    const actors = [
      { name: "Tor", ranks: { climb: 1 } },
      { name: "Mira", ranks: { "knowledge:local": 4 } },
    ];
    const party = JSON.stringify({ version: 1, members: actors.map((actor) => ({ actor })) });
    const root = await link(
      `<script type="application/json" id="two">${party}</script><div data-skill-party="two">${LADDERS.list}</div>`,
    );
    const step = await open(root);
    await until(() => findAll(step, '[part="row"] input').length === 2);
    const earners = () => [...root.querySelectorAll("skill-mark")].map((mark) => mark.getAttribute("by"));
    const typeFor = async (index, die, expected) => {
      const box = findAll(step, '[part="row"] input')[index];
      box.value = die;
      for (const type of ["input", "change"]) box.dispatchEvent(new Event(type, { bubbles: true }));
      await until(() => earners().join("|") === expected);
    };
    await typeFor(0, "20", "Tor");
    await typeFor(1, "14", "Tor, Mira|Mira");
    await typeFor(1, "2", "Tor");

    // 2 + 4 ranks + 12 = 18.
    find(step, '[part="options"]').open = true;
    await until(() => find(step, '[name="checkModifier"]'));
    await enter(step, "checkModifier", "12");
    await until(() => earners().join("|") === "Tor, Mira|Mira");
  });

  it("keeps to the latest roll when an earlier one is changed", async () => {
    const root = await link(LADDERS.list);
    const first = await open(root);
    await press(first, "Take 10");
    await until(() => earned(root) === "10");
    const second = await open(root, 1);
    await typeRoll(root, second, "18", "10,18");
    await enter(await open(root), "bonus", "15");
    expect(earned(root)).to.equal("10,18");
  });

  it("covers a picture that is all of a result", async () => {
    const map = '<img alt="A map" src="data:,">';
    const root = await link(
      `<table data-skill-reveal><tr><th>Gather Information DC<th>Lore<tr><td>10<td>It is old<tr><td>15<td>${map}</table>`,
    );
    const isShown = () => root.querySelector("img").checkVisibility();
    expect(isShown()).to.equal(false);
    await typeRoll(root, await open(root), "15", "10,15");
    await until(isShown);
  });

  it("is uncovered whole by one control, and left as it was when the page asks no more", async () => {
    const markup = LADDERS.table + LADDERS.sentence;
    const root = await link(`<div data-skill-reveal>${markup}</div>`);
    const [control, ...others] = root.querySelectorAll("skill-uncover");
    expect(others).to.eql([]);
    await press(control, "Uncover all results");
    expect(root.querySelectorAll("skill-cover:not([open])")).to.have.length(0);
    await press(control, "Cover the results again");
    expect(inView(root)).to.eql([]);
    await typeRoll(root, await open(root), "10", "10");
    root.setAttribute("data-skill-links", "false");
    await linked();
    expect(root.firstChild.innerHTML).to.equal(
      Object.assign(document.createElement("div"), { innerHTML: markup }).innerHTML,
    );
  });
});
