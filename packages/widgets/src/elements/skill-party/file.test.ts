import { expect } from "chai";
import { partText, show } from "../../testing/fixture.ts";
import { importFile, names, showParty, stored } from "../../testing/party.ts";

const fileWith = (member) => `{\n  "version": 1,\n  "members": [\n    ${member}\n  ]\n}`;
const windows1252 = (text) => Uint8Array.from(text, (letter) => letter.charCodeAt(0));
const ZOE = windows1252(fileWith('{ "actor": { "name": "Zoë" } }'));
const urlOf = (bytes) => URL.createObjectURL(new Blob([bytes]));

beforeEach(() => localStorage.clear());
after(() => localStorage.clear());

describe("a party's file", () => {
  const BY_HAND = `\`\`\`json\n${fileWith('{ "actor": { "name": "Wren", "totals": { "hide": +8, } } }, // ours')}\n\`\`\``;

  it("may have a comment, a trailing comma and a code fence", async () => {
    await importFile(await showParty(), BY_HAND);
    expect(stored().members).to.eql([{ id: "Wren", actor: { name: "Wren", totals: { hide: 8 } } }]);
    localStorage.clear();
    await show(`<script type="application/json" id="p">${BY_HAND}</script><skill-party party="p"></skill-party>`);
    expect(names()).to.eql(["Wren"]);
  });

  for (const [member, message] of [
    ['{ "actor": { "name": "A" } "id": "a" }', "Line 4: A comma is missing"],
    ['{ "actor": {} }', "Line 4: Character 1: actor.name is missing."],
    ['{ "actor": { "name": "A" },\n"notes": [3] }', "Line 5: Character 1: notes.0 must be text."],
    [`{ "actor": { "name": "A", "totals": {\n\n"hide": ${"9".repeat(400)} } } }`, "Line 6: Character 1: totals.hide"],
    [
      '{ "actor": { "name": "A" } },\n{ "actor": { "name": "A" } }',
      "Line 5: Character 2: Another character has the same id.",
    ],
  ]) {
    it(`says "${message}"`, async () => {
      const widget = await showParty();
      await importFile(widget, fileWith(member));
      expect(partText(widget, "error")).to.contain(message);
      expect(stored()).to.equal(null);
    });
  }

  it("loads from windows-1252, imported or at a URL, with a warning", async () => {
    const byUrl = await show(`<skill-party party="${urlOf(ZOE)}"></skill-party>`);
    expect(partText(byUrl, "notice")).to.contain("Save the file as UTF-8");
    localStorage.clear();
    const widget = await showParty();
    await importFile(widget, ZOE);
    expect(names()).to.eql(["Zo\ufffd"]);
    expect(partText(widget, "notice")).to.contain("Save the file as UTF-8");
  });

  it("as do house rules", async () => {
    const url = urlOf(windows1252('{ "format": 1, "name": "Forêt", "extends": "srd35" }'));
    const widget = await show(`<climb-calculator house-rules="${url}"></climb-calculator>`);
    expect(partText(widget, "ruleset")).to.contain("For");
    expect(partText(widget, "notice")).to.contain("Save the file as UTF-8");
  });

  it("gives the usual message for a stored version that is an object", async () => {
    localStorage.setItem("skill-party", '{"version":{"toString":1}}');
    expect(partText(await showParty(), "notice")).to.contain('It is not JSON with a "version"');
  });
});
