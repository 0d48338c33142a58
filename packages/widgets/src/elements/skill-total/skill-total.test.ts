import { expect } from "chai";
import { enter, find, listen, partText, press, show, whileFull } from "../../testing/fixture.ts";
import { storedList, useTable } from "../../testing/game.ts";
import { violations } from "../../testing/violations.ts";

const total = (skill, bonus, more = "") =>
  `<skill-total skill="${skill}" bonus="${bonus}" ${more}>${skill} +${bonus}</skill-total>`;
const CHOKER = `<p>A choker (${total("Hide", 10, 'name="Choker"')}) waits.</p>`;

const logged = () => storedList("skill-log").map(({ who }) => who);
const added = () => storedList("skill-opponents").slice(1);

async function tap(widget) {
  find(widget, "[part=text]").click();
  await widget.updateComplete;
  await widget.updateComplete;
}

async function add(widget) {
  await press(widget, "Add to opponents");
  while (!partText(widget, "notice")) await new Promise((done) => setTimeout(done, 10));
  return partText(widget, "notice");
}

describe("skill-total", () => {
  useTable();

  it("takes no more room than its words", async () => {
    const widget = await show(`${CHOKER}<p>A choker (<span>Hide +10</span>) waits.</p>`);
    const [own, plain] = [widget, document.querySelector("p > span")].map((each) => each.getBoundingClientRect().width);
    expect(own).to.be.closeTo(plain, 0.5);
    expect(widget.parentNode.offsetHeight).to.equal(widget.parentNode.nextSibling.offsetHeight);
  });

  it("rolls at a tap, holds the party against that die, and keeps their contest until it rolls again", async () => {
    const widget = await show(CHOKER);
    const rolls = listen(widget, "skill-roll");
    expect(logged()).to.eql([]);
    await tap(widget);
    const [{ result }] = rolls;
    expect(partText(widget, "answer")).to.include(`Total: ${result.die + 10}`);
    await press(widget, "Roll for everyone");
    expect(rolls.slice(1).map((roll) => [roll.task, roll.result.opponentTotal])).to.eql(
      Array(2).fill(["spot.see-hider", result.total]),
    );
    expect(await violations(widget.parentNode)).to.eql([]);

    await tap(widget);
    await tap(widget);
    expect(logged()).to.eql(["Choker", "Brak", "Isa"]);
    await enter(widget, "die", "20");
    expect(partText(widget, "row").match(/Sees nothing.*?Choker got 30/g)).to.have.length(2);
    await press(widget, "Roll again");
    expect(partText(widget, "row")).not.to.include("Rolled");
  });

  it("adds the creature of its own column, once", async () => {
    await show(`<h2>Hounds</h2><table>
      <tr><td></td><th>Marsh hound</th><th>Great hound</th></tr>
      <tr><td></td><td>Small Animal</td><td>Large Animal</td></tr>
      <tr><th>Hit Dice:</th><td>1d8 (4 hp)</td><td><p>5d8+10</p><p>(32 hp)</p></td></tr>
      <tr><th>Speed:</th><td colspan="2">40 ft.</td></tr>
      <tr><th>Skills:</th><td>${total("Spot", 3)}</td><td>${total("Listen", 4)},<br>${total("Spot", 6)}</td></tr>
    </table>`);
    const [, listening, spotting] = document.querySelectorAll("skill-total");
    expect(await add(spotting)).to.match(/^Added to the opponents: Great hound/);
    expect(await add(listening)).to.match(/^Already among the opponents/);
    expect(added()).to.have.length(1);
    expect(added()[0].actor).to.deep.include({ size: "large", hitDice: 5, speed: 40, totals: { listen: 4, spot: 6 } });
  });

  it("reads a block of lines, in a table that lays out the page", async () => {
    const widget =
      await show(`<table><tr><td>Menu</td><td><h3>Marsh hound</h3>Small Animal<br><b>Hit Dice:</b> 2d8 (9 hp)<br>
      <b>Skills:</b> ${total("Spot", 3)}, Swim +5<br><b>Feats:</b> Track<h3>Bog cat</h3>Speed: 50 ft.</td></tr></table>`);
    await add(widget);
    expect(added()[0].actor).to.eql({
      name: "Marsh hound",
      size: "small",
      hitDice: 2,
      totals: { spot: 3, swim: 5 },
      feats: ["track"],
    });
  });

  it("says when the save failed", async () => {
    const widget = await show(CHOKER);
    await whileFull(async () => expect(await add(widget)).to.match(/^Not saved: the opponents/));
    expect(partText(widget, "card")).not.to.include("Added");
    await press(widget, "Try again");
    expect(added().map(({ actor }) => actor.name)).to.eql(["Choker"]);
  });
});
