import { seededDice } from "@skillwright/core";
import { srd35 } from "@skillwright/core/srd35";
import { parseStatBlock } from "@skillwright/core/stat-block";
import { expect, test } from "vitest";
import { newId } from "../storage/ids.ts";
import { fixture } from "../testing/fixture-files.ts";
import { PASTES } from "../testing/pastes.ts";
import { side } from "../testing/sides.ts";
import { replaceInfluences, switchAllOff } from "../views/people/chip-edits.ts";
import { linksInPaste, withLink } from "./address.ts";
import { readPartyFile } from "./file.ts";
import { fromLink, inDigits, toLink } from "./link.ts";
import { qrCodeOf } from "./qr-code.ts";
import { forSending } from "./times.ts";

function afterAnEvening() {
  const dice = seededDice(1);
  const pick = (list) => list[dice.roll(list.length) - 1];
  const dm = side().edit((party) => ({ ...party, name: "The Night Watch", ruleset: "srd35" }));
  for (const paste of PASTES) dm.add({ id: newId(), actor: parseStatBlock(paste, srd35).actor });
  for (let edit = 0; edit < 100; edit++) {
    const { id, actor } = pick(dm.party.members);
    const chip = pick(["rage", "shaken", "fatigued", "heroism", "invisibility"]);
    if (edit % 2) dm.setTotals(id, { [pick(Object.keys(actor.totals))]: dice.roll(12) });
    else dm.editMember(id, pick([replaceInfluences((each) => each === chip, chip), switchAllOff]));
  }
  return dm;
}

test("four pasted members still fit the QR code after a hundred edits, and the link holds every time", async () => {
  const { party } = afterAnEvening();
  const link = await toLink(party);
  expect(qrCodeOf(withLink("https://example.org/campaigns/known-lands/party.html", link))).toBeDefined();
  for (const each of [link, inDigits(link)]) expect(await fromLink(each)).toEqual(forSending(party));
});

test.each([
  ["party.json", "party-link.txt"],
  ["party-2.json", "party-link-2.txt"],
  ["party-3.json", "party-link-3.txt"],
  ["party-3.json", "party-link-3-digits.txt"],
])("%s and its link open whole", async (file, link) => {
  const { version: _, revisions: __, ...whole } = JSON.parse(fixture(file));
  expect(readPartyFile(fixture(file))).toMatchObject(whole);
  expect(await fromLink(linksInPaste(fixture(link))[0])).toMatchObject(whole);
});

test("a pasted link is found in a message, escaped, or wrapped and quoted by a mail program", () => {
  for (const paste of [
    "Here it is: https://example.org/#skill-party=3.ab-C.d. See you at 7",
    "<https://example.org/#/page?x=1&skill-party=3.ab-C.d>",
    "https://example.org/%23skill-party%3D3.ab-C.d",
    "> https://example.org/#skill-party=3.ab-\r\n> C.d",
  ]) {
    expect(linksInPaste(paste), paste).toContain("3.ab-C.d");
  }
  expect(linksInPaste("https://example.org/")).toEqual([]);
});

test("a link that is cut short, or newer, says so", async () => {
  const link = await toLink(afterAnEvening().party);
  for (const each of [link, inDigits(link)]) await expect(fromLink(each.slice(0, -9))).rejects.toThrow("cut short");
  await expect(fromLink("4.abc")).rejects.toThrow("newer version");
});
