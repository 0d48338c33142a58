import { expect } from "chai";
import { find, partText, show, showTag } from "../../testing/fixture.ts";
import { DECLARATIONS } from "../../testing/tags.ts";

/** Makes a widget as a framework does: it sets a property where there is one, and otherwise an attribute. */
async function mount(tag, values) {
  const widget = document.createElement(tag);
  for (const [name, value] of Object.entries(values)) {
    if (name in widget) widget[name] = value;
    else widget.setAttribute(name, value);
  }
  (await showTag("speak-language-table")).replaceWith(widget);
  await widget.updateComplete;
  return widget;
}

describe("a string property", () => {
  for (const [tag, values] of [
    ["jump-calculator", { bonus: "7", distanceFeet: "15", kind: "Running", die: "13" }],
    ["jump-calculator", { ranks: "jump 5", abilities: "str 14", feats: "run", heightInches: `5'10"` }],
    ["skill-check", { skill: "climb", task: "check", dc: "15", threatened: "", conceal: "false" }],
    ["group-check", { dc: "15", members: "Mira +7, Tor -2", atLeast: "1" }],
  ]) {
    it(`reads as the attribute would: ${tag} ${JSON.stringify(values)}`, async () => {
      const withAttributes = await showTag(tag);
      for (const [name, value] of Object.entries(values))
        withAttributes.setAttribute(name.replace(/[A-Z]/g, "-$&"), value);
      await withAttributes.updateComplete;
      const expected = partText(withAttributes, "answer");
      expect(expected).to.not.equal("");
      expect(partText(await mount(tag, values), "answer")).to.equal(expected);
    });
  }
});

describe("every class", () => {
  it("has each property of its manifest before any of its elements has drawn", () => {
    for (const { tagName, members } of DECLARATIONS) {
      const widget = document.createElement(tagName);
      // `scroll` takes a value, and still gives the method of every element.
      for (const { name } of members.filter((member) => member.name !== "scroll")) {
        expect(name in Object.getPrototypeOf(widget), `${tagName}.${name}`).to.equal(true);
        widget[name] = true;
        expect([widget[name], Object.hasOwn(widget, name)], `${tagName}.${name}`).to.deep.equal([true, false]);
      }
    }
  });

  it("takes a house rule's own input as a property, set before the rules have loaded", async () => {
    const rules = {
      format: 1,
      name: "Sea",
      extends: "srd35",
      tasks: {
        "climb.check": {
          inputs: { swell: { kind: "number", label: "Swell", max: 9 } },
          dc: { swell: { input: "swell" } },
        },
      },
    };
    const holder = (
      await show(`<p><script type="application/json" id="sea">${JSON.stringify(rules)}</script><speak-language-table>`)
    ).parentNode;
    const widget = Object.assign(document.createElement("climb-calculator"), {
      houseRules: "sea",
      task: "check",
      swell: 4,
    });
    await holder.appendChild(widget).updateComplete;
    expect(partText(widget, "answer")).to.include("DC 19");
  });
});

describe("attributes as people and editors write them", () => {
  it("are read after a no-break space", async () => {
    expect(partText(await showTag("climb-calculator", '\u00a0bonus="7"'), "answer")).to.include("+7");
  });

  it("lock a field named in any case", async () => {
    for (const names of ["Bonus Distance-Feet", "BONUS,distanceFeet"]) {
      const widget = await showTag("jump-calculator", `locked="${names}"`);
      expect([find(widget, "#bonus").disabled, find(widget, "#distanceFeet").disabled], names).to.deep.equal([
        true,
        true,
      ]);
    }
  });

  it("conceal unless they say no", async () => {
    for (const [value, isConcealed] of Object.entries({
      "": true,
      yes: true,
      conceal: true,
      False: false,
      no: false,
      0: false,
    }))
      expect((await showTag("climb-calculator", `conceal="${value}"`)).conceal, value).to.equal(isConcealed);
  });
});
