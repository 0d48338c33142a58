import { expect } from "chai";
import { cells, enter, find, findAll, openPanel, partText, press, show, showTag } from "../../testing/fixture.ts";

const file = (changes) => JSON.stringify({ format: 1, name: "Greyfen", extends: "srd35", ...changes });
const HARDER = { tasks: { "tumble.past": { dc: 20 } } };
const TUMBLE = '<tumble-calculator task="past" bonus="5"></tumble-calculator>';

const under = (changes, markup = TUMBLE) =>
  show(
    `<div data-skill-house-rules="rules">${markup}</div><script type="application/json" id="rules">${file(changes)}</script>`,
  );

describe("inline house rules", () => {
  it("change the answer, and are named and cited", async () => {
    const widget = await under(HARDER);
    await openPanel(widget, "breakdown");
    expect(partText(widget, "answer")).to.include("DC 20");
    expect(partText(widget, "ruleset")).to.include("Greyfen");
    expect(partText(widget, "breakdown")).to.include("Greyfen");
  });

  it("stay live, and can be switched off for one widget", async () => {
    const widget = await under(HARDER);
    document.getElementById("rules").textContent = file({ tasks: { "tumble.past": { dc: 22 } } });
    await widget.updateComplete;
    expect(partText(widget, "answer")).to.include("DC 22");
    widget.houseRules = "none";
    await widget.updateComplete;
    expect(partText(widget, "answer")).to.include("DC 15");
  });

  it("give no book answer when they are wrong or missing", async () => {
    const wrong = await under({ tasks: { "tumble.psat": { dc: 20 } } });
    expect(partText(wrong, "card"))
      .to.match(/^The house rules cannot be used\. Line 1: .*tumble\.past/)
      .and.not.include("%");
    const missing = await showTag("tumble-calculator", 'house-rules="absent"');
    expect(partText(missing, "card")).to.equal(
      'The house rules did not load: no element of this page has the id "absent".',
    );
  });

  it("put named rows on a number input, which still takes a number", async () => {
    const widget = await under({ tasks: { "tumble.past": { rows: { situationalModifier: { "Crowded room": 2 } } } } });
    await openPanel(widget, "options");
    const list = find(widget, 'select[aria-label$=": list"]');
    list.selectedIndex = 1;
    list.dispatchEvent(new Event("change"));
    await widget.updateComplete;
    expect(partText(widget, "answer")).to.include("DC 17");
    expect(list.selectedOptions[0].text).to.include("Crowded room");
    expect(find(widget, "#situationalModifier").value).to.equal("+2");
    await press(widget, "More: Harder by");
    expect(partText(widget, "answer")).to.include("DC 18");
    await enter(widget, "situationalModifier", "4");
    expect(partText(widget, "answer")).to.include("DC 19");
  });

  const sailing = (words) => ({
    newSkills: { Sailing: { ability: "wis" } },
    newTasks: {
      "sailing.steer": {
        name: words,
        inputs: { sea: { kind: "choice", label: words, rows: { calm: { label: words, value: 5 }, storm: 20 } } },
        dc: { sea: { input: "sea" } },
        results: { success: words },
      },
    },
  });

  it("bring a new skill to skill-check and skill-dc-table", async () => {
    const check = await under(
      sailing("Steer"),
      '<skill-check skill="Sailing" task="steer" sea="storm" ranks="sailing 4" abilities="wis 14"></skill-check>',
    );
    expect(partText(check, "answer")).to.match(/^35% chance of success \+6 against DC 20/);
    const table = await under(sailing("Steer"), '<skill-dc-table skill="sailing"></skill-dc-table>');
    expect(cells(table).map(([, dc]) => dc)).to.deep.equal(["5", "20"]);
  });

  it("keep markup in labels and names as text", async () => {
    const markup = "<img src=x><i>sly</i>";
    for (const tag of ["skill-check", "skill-dc-table"]) {
      const widget = await under(
        { ...sailing(markup), name: markup },
        `<${tag} skill="sailing" die="15" name="${markup}"></${tag}>`,
      );
      await Promise.all([openPanel(widget, "options"), openPanel(widget, "breakdown")]);
      expect(partText(widget, "ruleset")).to.include(markup);
      expect(partText(widget, "breakdown")).to.include(markup);
      expect(findAll(widget, "img, i")).to.deep.equal([]);
    }
  });
});

describe("house rules by URL", () => {
  const realFetch = window.fetch;
  let asked = [];
  function answerWith(...responses) {
    asked = [];
    window.fetch = async (url) => {
      asked.push(new URL(url).pathname);
      return responses.shift();
    };
  }
  afterEach(() => {
    window.fetch = realFetch;
  });

  it("are fetched once for a whole page", async () => {
    answerWith(new Response(file(HARDER)));
    const widget = await show(
      `<div data-skill-house-rules="/once.json">${TUMBLE}<climb-dc-table house-rules="./once.json"></climb-dc-table></div>`,
    );
    expect(partText(widget, "answer")).to.include("DC 20");
    expect(partText(widget.nextElementSibling, "ruleset")).to.include("Greyfen");
    expect(asked).to.deep.equal(["/once.json"]);
  });

  it("give the reason and no book answer when the fetch fails, and can be tried again", async () => {
    answerWith(new Response("", { status: 503 }), new Response(file(HARDER)));
    const widget = await show(`<div data-skill-house-rules="/flaky.json">${TUMBLE}</div>`);
    expect(partText(widget, "error")).to.equal(
      'The house rules at "/flaky.json" did not load: the server answered 503.',
    );
    expect(partText(widget, "answer")).to.equal("");
    await press(widget, "Try again");
    expect(partText(widget, "answer")).to.include("DC 20");
  });
});
