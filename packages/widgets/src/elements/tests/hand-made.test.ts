import { expect } from "chai";
import { bars, enter, figures, find, findAll, partText, showTag } from "../../testing/fixture.ts";

const headline = (widget) => find(widget, "strong").textContent;

describe("the hand-made calculators' figures", () => {
  it("Balance draws the beam to the creature's scale", async () => {
    const beamWidth = (widget) => find(widget, ".earth").getBBox().width;
    const medium = await showTag("balance-calculator", 'bonus="5" width-inches="4"');
    // DC 15 at +5 needs a 10.
    expect(headline(medium)).to.equal("55% chance of success");
    expect(partText(medium, "figure")).to.include("Medium creature").and.include("4 in wide");
    const forMedium = beamWidth(medium);
    const small = await showTag("balance-calculator", 'bonus="5" width-inches="4" race="halfling"');
    expect(partText(small, "figure")).to.include("Small creature");
    expect(beamWidth(small)).to.be.closeTo(2 * forMedium, 0.01);
  });

  it("Open Lock gives the time that a lock takes", async () => {
    // DC 25 at +9 needs a 16: one try in four. 1 − 0.75³ = 58%, 1 − 0.75⁵ = 76%, 1 − 0.75¹⁰ = 94%.
    const widget = await showTag("open-lock-calculator", 'bonus="9" lock="average"');
    expect(headline(widget)).to.equal("Usually opens within 3 rounds");
    expect(bars(widget)).to.deep.equal([
      "25% Within 1 round",
      "58% Within 3 rounds",
      "76% Within 5 rounds",
      "94% Within 10 rounds",
    ]);
    expect(headline(await showTag("open-lock-calculator", 'bonus="9" lock="good"'))).to.match(/^Out of reach/);
    expect(headline(await showTag("open-lock-calculator", 'bonus="24"'))).to.equal("Opens in 1 round");
  });

  it("Search counts a round for each square", async () => {
    // DC 20 at +5 needs a 15: 30%, and 1 − 0.7² = 51% in two tries of 4 rounds.
    const widget = await showTag("search-calculator", 'bonus="5" target="secret-door" squares="4"');
    expect(headline(widget)).to.equal("Usually finds it within 8 rounds");
    expect(bars(widget).slice(0, 2)).to.deep.equal(["30% Within 4 rounds", "66% Within 12 rounds"]);
  });

  it("Swim gives the risk of sinking", async () => {
    // DC 15 at +2 fails by 5 on an 8 or less: 40%. 1 − 0.6³ = 78%, 1 − 0.6⁵ = 92%, 1 − 0.6¹⁰ = 99%.
    const widget = await showTag("swim-calculator", 'ruleset="srd35" bonus="2" water="rough"');
    expect(headline(widget)).to.equal("40% risk of sinking");
    expect(Object.values(figures(widget))).to.deep.equal(["78%", "92%", "99%"]);
    expect(headline(await showTag("swim-calculator", 'ruleset="srd35" bonus="5"'))).to.equal("No risk of sinking");
  });

  it("Perform gives the day's average", async () => {
    // At +5: five faces earn 5.5 cp, five 5.5 sp, five 16.5 sp and one 3.5 gp. That is 1477.5 cp in 20 days.
    const widget = await showTag("perform-calculator", 'ruleset="srd35" bonus="5"');
    expect(headline(widget)).to.equal("7.39 sp a day, on average");
    expect(bars(widget).map(parseFloat)).to.deep.equal([5, 25, 25, 25, 20]);
  });

  it("Profession gives the week's wage", async () => {
    // Half of each total from 6 to 25, rounded down, adds up to 150 gp.
    const widget = await showTag("profession-calculator", 'ruleset="srd35" bonus="5"');
    expect(headline(widget)).to.equal("7.5 gp a week, on average");
    expect(figures(widget)).to.deep.equal({ "Worst week": "3 gp", "Take 10": "7 gp", "Best week": "12 gp" });
  });

  it("Craft gives the weeks and the cost", async () => {
    // 20 × DC 15 is 300 sp a week, toward 900 sp. Materials are a third of the price.
    const widget = await showTag("craft-calculator", 'ruleset="srd35" bonus="10" dc="15" price-gp="90"');
    expect(headline(widget)).to.equal("3 weeks and 30 gp");
    // The totals 15 to 30 add up to 360, and 360 × 15 ÷ 20 = 270.
    expect(figures(widget)).to.deep.equal({
      Materials: "30 gp",
      "Average progress": "270 sp",
      "Average waste": "0 gp",
    });
  });

  it("Craft asks for the price of an item that the book does not price", async () => {
    const widget = await showTag("craft-calculator", 'ruleset="srd35"');
    await enter(widget, "item", "very-simple");
    expect([headline(widget), find(widget, "#priceGp").value]).to.deep.equal(["What is the price?", ""]);
    // Taking 10 at +5 makes 15 × DC 5 = 75 sp a week.
    await enter(widget, "priceGp", "7.5");
    expect(headline(widget)).to.equal("1 week and 2.5 gp");
  });

  it("Diplomacy gives the chance of each attitude", async () => {
    // From unfriendly: under 5 hostile, 15 indifferent, 25 friendly. At +2 the totals run from 3 to 22.
    const widget = await showTag("diplomacy-calculator", 'ruleset="srd35" bonus="2" attitude="unfriendly"');
    expect(partText(widget, "answer")).to.match(/^40% chance to improve the attitude 10% to worsen it/);
    expect(bars(widget)).to.deep.equal(["40% Becomes indifferent", "50% Stays unfriendly", "10% Becomes hostile"]);
  });

  it("Use Magic Device gives success, mishap and lock-out", async () => {
    // DC 25 at +10 works on a 15, and fails by 10 on a 5 or less. A natural 1 locks the item.
    const widget = await showTag("use-magic-device-calculator", 'ruleset="srd35" task="activate-blindly" bonus="10"');
    expect(bars(widget)).to.deep.equal(["30% Works", "45% Nothing happens", "25% Mishap"]);
    expect(partText(widget, "card")).to.include("On 5% of tries, a failure also locks");
  });

  it("Speak Language lists the languages and their alphabets", async () => {
    const widget = await showTag("speak-language-table");
    expect(findAll(widget, '[part="row"]')).to.have.length(20);
    expect(partText(widget, "row")).to.match(/Giant.*?Dwarven/);
  });
});
