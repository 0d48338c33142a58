import { describe, expect, test } from "vitest";
import { partyFile } from "../stores/backup.ts";
import { side } from "../testing/sides.ts";
import { differencesBetween } from "./differences.ts";
import { readPartyFile } from "./file.ts";
import { requireParty } from "./format.ts";
import { namesakesOf, withNewcomersIds } from "./names.ts";
import { builtUnder, stamped } from "./times.ts";
import { undoingMembers, undoingUpdate } from "./undo.ts";

const DAY = 24 * 60 * 60 * 1000;
const MIRA = { id: "m", actor: { name: "Mira", totals: { hide: 8, spot: 2 }, affectedBy: ["negative-level:1"] } };
const TOR = { id: "t", actor: { name: "Tor", classes: { fighter: 2, rogue: 3 }, totals: { climb: 5 } } };

async function table(clockError = 0) {
  const dm = side().add(MIRA, TOR);
  dm.edit((party) => builtUnder({ ...party, name: "The Watch" }, "srd35"));
  return [dm, side(await dm.link(), clockError)];
}

const inBrief = (differences) =>
  differences.map(({ memberId, path, standing }) => `${memberId ?? "party"} ${path} ${standing}`);

async function cross(one, other) {
  const [fromOne, fromOther] = [await one.link(), await other.link()];
  one.take(fromOther);
  other.take(fromOne);
}

describe("after two links have crossed", () => {
  async function crossed() {
    const [dm, player] = await table();
    dm.setTotals("t", { climb: 6 });
    player.setTotals("m", { hide: 9 });
    await cross(dm, player);
    return [dm, player];
  }

  test("the player's next edit is not put back", async () => {
    const [dm, player] = await crossed();
    player.setTotals("m", { hide: 10 });
    dm.setTotals("t", { climb: 7 });
    expect(inBrief(player.offers(await dm.link()))).toEqual(["t totals/climb later"]);
  });

  test("an edit that the DM takes back is news", async () => {
    const [dm, player] = await crossed();
    dm.setTotals("t", { climb: 5 });
    expect(player.take(await dm.link()).actor("t").totals.climb).toBe(5);
  });
});

test("a code that is scanned after each edit brings each edit, and ends a rage", async () => {
  const [dm, player] = await table();
  dm.editActor("t", { affectedBy: ["rage"] });
  expect(player.take(await dm.link()).actor("t").affectedBy).toEqual(["rage"]);
  player.setTotals("t", { climb: 9 });
  dm.editMember("t", (tor) => ({ ...tor, actor: TOR.actor, switchedOff: ["rage"] }));
  player.take(await dm.link());
  expect(player.member("t")).toEqual({ ...TOR, actor: { ...TOR.actor, totals: { climb: 9 } }, switchedOff: ["rage"] });
});

test("the first copy, sent back after any number of others, undoes nothing", async () => {
  const [dm, player] = await table();
  for (let hide = 9; hide < 30; hide++) await dm.setTotals("m", { hide }).link();
  player.setTotals("m", { spot: 3 });
  expect(dm.take(await player.link()).actor("m").totals).toEqual({ hide: 29, spot: 3 });
});

test("an older file offers nothing, though each of its values can be asked for", async () => {
  const [dm] = await table();
  const older = readPartyFile(partyFile(dm.party));
  dm.setTotals("m", { hide: 9 }).remove("t");
  expect(inBrief(differencesBetween(dm.party, older))).toEqual(["m totals/hide older", "t member older"]);
});

test("two figures for one condition come to the later", async () => {
  const [dm, player] = await table();
  dm.editActor("m", { affectedBy: ["negative-level:2"] });
  player.editActor("m", { affectedBy: ["negative-level:3"] });
  await cross(dm, player);
  for (const each of [dm, player]) expect(each.actor("m").affectedBy).toEqual(["negative-level:3"]);
});

test("a bonus and its switch change apart", async () => {
  const blessing = { label: "Blessing", skills: ["all"], value: 1, isOn: false };
  const blessed = (changes) => (member) => ({ ...member, ownBonuses: [{ ...blessing, ...changes }] });
  const dm = side().add(blessed({})(MIRA));
  const player = side(await dm.link());
  dm.editMember("m", blessed({ value: 2 }));
  player.editMember("m", blessed({ isOn: true }));
  await cross(dm, player);
  for (const each of [dm, player]) expect(each.member("m").ownBonuses).toEqual([{ ...blessing, value: 2, isOn: true }]);
});

test("the first class stays first", async () => {
  const [dm, player] = await table();
  dm.editActor("t", { classes: { rogue: 3, fighter: 2 } });
  player.editActor("t", { classes: { fighter: 3, rogue: 3 } });
  await cross(dm, player);
  for (const each of [dm, player]) expect(JSON.stringify(each.actor("t").classes)).toBe('{"rogue":3,"fighter":3}');
});

describe("a default that nobody chose", () => {
  const newPlayer = () =>
    side().edit((party) => builtUnder({ ...party, members: [{ id: "w", actor: { name: "Wren" } }] }, "srd30"));

  test("changes neither the DM's ruleset nor the party's name", async () => {
    const [dm] = await table();
    expect(inBrief(dm.offers(await newPlayer().link()))).toEqual(["w member later"]);
  });

  test("gives way to the DM's", async () => {
    const [dm] = await table();
    expect(newPlayer().take(await dm.link()).party).toMatchObject({ name: "The Watch", ruleset: "srd35" });
  });

  test.each(["srd35", "known-lands"])("gives way to a DM's %s that version 2 stored", async (ruleset) => {
    const dm = side(requireParty({ version: 2, ruleset, members: [TOR] }));
    expect(newPlayer().take(await dm.link()).party.ruleset).toBe(ruleset);
  });

  test("is not ticked in a party of version 2 either", async () => {
    const [dm] = await table();
    const sent = requireParty({ version: 2, name: "", ruleset: "srd30", members: [] });
    expect(inBrief(dm.offers(sent))).toEqual(["party ruleset unsure"]);
  });
});

describe("a character whom the DM removes", () => {
  test("does not rejoin when a player sends the party back", async () => {
    const [dm, player] = await table();
    dm.remove("t");
    player.setTotals("t", { climb: 6 });
    expect(dm.offers(await player.link())).toEqual([]);
  });

  test("is offered unticked, and a link holds nothing else of them", async () => {
    const [dm, player] = await table();
    const sent = await dm.remove("t").link();
    expect(inBrief(player.offers(sent))).toEqual(["t member unsure"]);
    expect(Object.keys(sent.times.members.t)).toEqual(["member"]);
    expect(player.take(sent).actor("t")).toEqual(TOR.actor);
    expect(player.takeAll(sent).actor("t")).toBeUndefined();
  });

  test("comes back by an undo without overruling a player's edit", async () => {
    const [dm, player] = await table();
    player.setTotals("t", { climb: 6 });
    const before = dm.party;
    const undo = undoingMembers(before.members, dm.remove("t").party.members);
    dm.edit((party) => ({ ...party, members: undo(party.members) }));
    await cross(dm, player);
    for (const each of [dm, player]) expect(each.actor("t").totals.climb).toBe(6);
  });
});

test("a change that is declined, or taken and undone, alters no time and is offered again", async () => {
  const [dm, player] = await table();
  const sent = await dm
    .setTotals("m", { hide: 9 })
    .add({ id: "w", actor: { name: "Wren" } })
    .link();
  const before = player.party;
  player.take(sent, () => false);
  expect(player.party).toEqual(before);
  player.change(undoingUpdate(before, player.take(sent).party));
  expect(inBrief(player.offers(sent))).toEqual(["m totals/hide later", "w member later"]);
  expect(dm.offers(await player.link())).toEqual([]);
});

describe("what has no time", () => {
  test.each([1, 2])("is offered change by change, in version %i", async (version) => {
    const [dm] = await table();
    const members = [{ ...MIRA, actor: { ...MIRA.actor, totals: { hide: 3, swim: 1 } } }];
    expect(inBrief(dm.offers(requireParty({ version, members })))).toEqual([
      "m totals/hide later",
      "m totals/swim later",
      "m totals/spot unsure",
    ]);
  });

  test("is offered where a person has edited an exported file, however old the file", async () => {
    const [dm, player] = await table();
    const edited = readPartyFile(partyFile(dm.party).replace('"hide": 8', '"hide": 12'));
    dm.setTotals("m", { hide: 9, spot: 5 });
    expect(inBrief(dm.offers(edited))).toEqual(["m totals/hide later"]);
    player.take(await dm.link());
    expect(player.take(await dm.take(edited).link()).actor("m").totals).toEqual({ hide: 12, spot: 5 });
  });

  test("loses to any edit, and is left to the reader against another that has none", async () => {
    const fromVersion2 = (hide) =>
      side(requireParty({ version: 2, members: [{ id: "m", actor: { name: "Mira", totals: { hide, spot: 2 } } }] }));
    const [dm, player] = [fromVersion2(9), fromVersion2(8)];
    dm.setTotals("m", { spot: 4 });
    player.editActor("m", { race: "elf" });
    expect(inBrief(dm.offers(await player.link()))).toEqual(["m totals/hide unsure", "m race later"]);
  });
});

test.each([DAY, -DAY])("with a clock %i ms out, an edit still wins over the value that it replaced", async (error) => {
  const [dm, phone] = await table(error);
  for (const [hide, from, to] of [
    [9, phone, dm],
    [10, dm, phone],
    [11, phone, dm],
  ]) {
    expect(to.take(await from.setTotals("m", { hide }).link()).actor("m").totals.hide).toBe(hide);
  }
  // The wrong clock does not spread to values that it never set.
  const third = side(await dm.link());
  dm.setTotals("m", { spot: 3 });
  third.setTotals("m", { spot: 4 });
  expect(dm.take(await third.link()).actor("m").totals.spot).toBe(4);
});

test("a namesake takes the newcomer's id, with the times of their own values", async () => {
  const player = side().add({ id: "mine", actor: { name: "mira", totals: { swim: 3 } } });
  const sent = await (await table())[0].link();
  player.change((party) => withNewcomersIds(stamped(party), namesakesOf(party, sent))).take(sent);
  expect(player.actor("m").totals).toEqual({ swim: 3, hide: 8, spot: 2 });
  expect(Object.keys(player.party.times.members).sort()).toEqual(["m", "t"]);
});
