// What a widget shows before anyone has touched it.
import { expect } from "chai";
import { cells, enter, find, partText, showTag } from "../../testing/fixture.ts";
import { SKILL_TAGS } from "../../testing/tags.ts";

describe("a bare tag", () => {
  it("opens on a question whose answer is not certain", async () => {
    for (const { tag, rulesets } of SKILL_TAGS.filter((each) => each.tag.endsWith("-calculator"))) {
      for (const ruleset of rulesets) {
        const widget = await showTag(tag, `ruleset="${ruleset}"`);
        expect(partText(widget, "answer"), `${tag} ${ruleset}`).to.not.match(
          /^(100|0)%|No roll needed|Not allowed|^What is/,
        );
      }
    }
  });

  it("keeps its example as the reader changes other fields", async () => {
    const widget = await showTag("jump-calculator");
    await enter(widget, "bonus", "7");
    expect(partText(widget, "answer")).to.include("to clear 10 ft");
  });

  it("of the Jump table needs a roll for every kind of jump, and says what speed it assumes", async () => {
    const widget = await showTag("jump-dc-table");
    expect(cells(widget).filter(([, dc]) => !(Number(dc) > 0))).to.deep.equal([]);
    expect(find(widget, ".assumed").textContent).to.include("speed 30 ft");
  });
});

describe("a tag that gives a task, an input or an actor", () => {
  for (const attributes of ['task="leap"', 'kind="running"', 'bonus="5"']) {
    it(`has the core's own defaults, with ${attributes}`, async () => {
      expect(partText(await showTag("jump-calculator", attributes), "answer")).to.equal(
        "Jumps 10 ft. On a roll of 10, at +5.",
      );
    });
  }
});

describe("an assumption that could turn the answer", () => {
  const TRAP = 'ruleset="srd35" task="magic-trap" totals="search 9"';

  it("is on the face of the card and of the line, until the fact is given", async () => {
    for (const layout of ["card", "line"])
      expect(find(await showTag("search-calculator", `${TRAP} layout="${layout}"`), ".assumed").textContent).to.include(
        "a rogue",
      );
    const rogue = await showTag("search-calculator", `${TRAP} classes="rogue 3"`);
    expect(partText(rogue, "card")).to.not.include("Assumes");
  });
});
