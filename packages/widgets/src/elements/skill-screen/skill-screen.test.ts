import { expect } from "chai";
import { cells, enter, find, findAll, listen, openPanel, partText, press, showTag } from "../../testing/fixture.ts";
import { storedList, useTable } from "../../testing/game.ts";
import { violations } from "../../testing/violations.ts";

const showScreen = (attributes = 'ruleset="srd35"') => showTag("skill-screen", attributes);
const textsOf = (screen, selector) => findAll(screen, selector).map(({ textContent }) => textContent.trim());
const headings = (screen) => textsOf(screen, ".grid thead button");
const figures = (screen) => textsOf(screen, ".tries summary > strong");

describe("the DM's screen", () => {
  useTable();

  it("opens on the four secret skills, which a merge, the page and the reader can change", async () => {
    const screen = await showScreen();
    expect(headings(screen)).to.eql(["Spot", "Listen", "Search", "Sense Motive"]);
    expect(cells(screen, '.grid [part="row"]')[1].slice(1)).to.eql(["+6", "+4", "+0", "+0"]);
    expect(headings(await showScreen('ruleset="known-lands"'))).to.eql(["Perception", "Search", "Sense Motive"]);
    expect(partText(await showScreen('columns="Spott"'), "error")).to.contain('Did you mean "spot"');

    const chosen = await showScreen('columns="Tumble"');
    expect(textsOf(chosen, ".grid td")).to.eql(["–", "+12"]);
    await openPanel(chosen, "columns");
    await press(chosen, "Climb");
    expect(headings(await showScreen('columns="Hide"'))).to.eql(["Tumble", "Climb"]);
  });

  it("rolls a skill for everyone, best first, and judges the same dice by a DC given after", async () => {
    const screen = await showScreen();
    const rolls = listen(screen, "skill-roll");
    await press(screen, "Roll Spot");
    const totals = rolls.map(({ actor, result }) => result.die + actor.totals.spot).sort((a, b) => b - a);
    expect(figures(screen).map(Number)).to.eql(totals);
    expect(findAll(screen, ".tries li:is(.good, .bad)")).to.eql([]);
    await enter(screen, "dc", `${totals[0]}`);
    expect(figures(screen).map(Number)).to.eql(totals);
    expect(findAll(screen, ".tries li.good")).to.have.length(totals[0] === totals[1] ? 2 : 1);
  });

  it("sets an opponent's right skill, and one die of theirs, against everyone", async () => {
    const screen = await showScreen();
    const rolls = listen(screen, "skill-roll");
    await press(screen, "Lookout");
    await press(screen, "Roll Spot");
    const [{ result }, other] = rolls;
    expect([result.opponentTotal, other.result.opponentTotal]).to.eql([result.opponentDie + 4, result.opponentDie + 4]);
    expect(partText(screen, "answer")).to.contain(`Lookout's Hide: ${result.opponentDie} + 4`);
    expect(findAll(screen, ".tries li:is(.good, .bad)")).to.have.length(2);
    await press(screen, "Roll Sense Motive");
    expect(partText(screen, "answer")).to.contain("Lookout's Bluff");
  });

  it("gives each member's chance at a typed check, and the chart of DCs for it", async () => {
    const screen = await showScreen();
    await enter(screen, "request", "climb a brick wall");
    // DC 25: +9 needs 16, and +4 cannot.
    expect(figures(screen)).to.eql(["25%", "0%"]);
    expect(textsOf(screen, ".fair thead th")).to.eql(["DC", "5", "10", "15", "20", "25", "30"]);
    // At DC 20 they have 50% and 25%.
    expect(cells(screen, ".fair tbody tr").map((row) => row[4])).to.eql(["50%", "63%", "13%"]);
    await enter(screen, "request", "climb dc 15 take 10");
    await press(screen, "Take 10");
    expect(figures(screen)).to.eql(["19", "14"]);
    expect(partText(screen, "answer")).to.contain("1 of 2 succeeds");
  });

  it("opens a check's scene with the party and the opponents in it", async () => {
    const screen = await showTag("skill-screen", 'ruleset="srd35"');
    const sceneOf = async (request, tag) => {
      await enter(screen, "request", request);
      await openPanel(screen, "scene");
      await find(screen, tag).updateComplete;
      return find(screen, tag);
    };
    // Isa's +9 against the lookout's +5: 280 of 400, with the ties.
    const sneak = await sceneOf("Isa hides from the lookout", "sneak-past");
    expect(partText(sneak, "answer")).to.match(/^70% chance that nobody/);
    expect(partText(sneak, "chart")).to.contain("Lookout notices").and.not.contain("Brak");
    expect(partText(await sceneOf("tumble past the lookout", "tumble-path"), "answer")).to.match(/^90% chance/);
    expect(partText(await sceneOf("Brak climbs a rope", "extended-check"), "answer")).to.match(/% chance/);
  });

  it("answers a check whose DC is too far off to chart", async () => {
    const screen = await showScreen();
    await enter(screen, "request", "listen to a battle at 5000 ft through 100 stone walls");
    expect([figures(screen), find(screen, ".fair")]).to.eql([["0%", "0%"], null]);
  });

  it("names what it did not read or use, and offers the other readings", async () => {
    const screen = await showScreen();
    await enter(screen, "request", "climb a brick wall +7 zorply");
    expect(partText(screen, "notice")).to.contain("Not understood: zorply").and.contain("own sheet");
    await enter(screen, "request", "zorply");
    expect(find(screen, ".ask button").disabled).to.equal(true);
    await enter(screen, "request", "climb a wall");
    const before = partText(screen, "answer");
    findAll(screen, '[aria-label="Which check is meant"] button').at(-1).click();
    await screen.updateComplete;
    expect(partText(screen, "answer")).not.to.equal(before);
  });

  it("adds, removes and brings back an opponent, apart from the party", async () => {
    const party = localStorage.getItem("skill-party");
    const screen = await showScreen();
    await press(screen, "Add an opponent");
    await enter(screen, "paste", "Cook: Male human Com1; Str 10, Wis 12.\nSkills: Listen +2.");
    await press(screen, "Roll Listen");
    await press(screen, "Save");
    await press(screen, "Remove Lookout");
    expect(storedList("skill-opponents").map(({ actor }) => actor.totals)).to.eql([{ listen: 2 }]);
    await press(screen, "Undo removing Lookout");
    expect(storedList("skill-opponents").map(({ actor }) => actor.name)).to.eql(["Lookout", "Cook"]);
    expect(localStorage.getItem("skill-party")).to.equal(party);
  });

  it("copies the log, clears it and brings it back", async () => {
    const screen = await showScreen();
    await press(screen, "Roll Spot");
    const copied = new Promise((done) => Object.assign(navigator.clipboard, { writeText: done }));
    await press(screen, "Copy the log");
    expect(await copied).to.match(/Isa, Spot: Rolled \d+ \+ 6 = \d+\.\n {2}Bonus \+6 = Spot/);
    await press(screen, "Clear the log");
    expect(storedList("skill-log")).to.eql([]);
    await press(screen, "Undo");
    expect(storedList("skill-log")).to.have.length(2);
  });

  it("brings the party's editor to a page that has none", async () => {
    localStorage.clear();
    const screen = await showScreen();
    await openPanel(screen, "party");
    const party = find(screen, "skill-party");
    await party.updateComplete;
    expect(partText(party, "ruleset")).to.equal(partText(screen, "ruleset"));
  });

  it("passes axe in use", async () => {
    const screen = await showScreen();
    for (const words of ["DC 15", "Roll Spot", "Brak: conditions", "Add an opponent"]) await press(screen, words);
    await openPanel(screen, "columns");
    expect(await violations(screen)).to.eql([]);
  }).timeout(20_000);
});
