import { describe, expect, test } from "vitest";
import { readPartyFile } from "../../party/file.ts";
import { undoingMembers } from "../../party/undo.ts";
import { partyFile } from "../../stores/backup.ts";
import { adding, changing, levelling } from "../../testing/editor.ts";
import { side } from "../../testing/sides.ts";
import { storesWith } from "../../testing/stored.ts";
import { RANKS_FOLD } from "./folds.ts";

// With Intelligence 10, a fighter's level gives 2 points and a rogue's 8. The first counts four times.
const AS_FIGHTER = "34 of 34 points left";
const AS_ROGUE = "52 of 52 points left";

const TOR = { name: "Tor", race: "dwarf", abilities: { int: 10 }, classes: { fighter: 2, rogue: 3 } };
const pointsIn = (editor) => editor.open(RANKS_FOLD).view.grid.points.words;
const pointsOf = (actor) => pointsIn(changing(actor));
const saved = (editor, actor) => editor.saving(actor ? [{ id: "old", actor }] : [])[0].actor;
const savedIn = (browser, editor) => browser.edit((party) => ({ ...party, members: editor.saving(party.members) }));

function pick(editor, first) {
  const field = editor.view.folds.flatMap(({ fields }) => fields).find(({ name }) => name === "firstClass");
  return editor.act(field.entering(first));
}

describe.each([
  ["fighter 2, rogue 3", AS_FIGHTER],
  ["rogue 3, fighter 2", AS_ROGUE],
])("%s keeps its order", (classes, points) => {
  const typed = () => adding().enter({ name: "Tor", race: "dwarf", abilities: "int 10", classes });

  test("in the editor, and through a paste and another edit", () => {
    expect(pointsIn(typed())).toBe(points);
    const actor = saved(typed().paste("Tor: dwarf Ftr2/Rog3. Skills: Hide +4"));
    expect(pointsOf(saved(changing(actor).paste("Tor: dwarf Rog3/Ftr2. Skills: Spot +1"), actor))).toBe(points);
  });

  test("in storage", () => {
    const { party } = storesWith({ party: [saved(typed())] });
    party.change((value) => ({ ...value, name: "The Watch" }));
    expect(pointsOf(party.value.members[0].actor)).toBe(points);
  });

  test("in a file and in a link", async () => {
    const dm = savedIn(side(), typed());
    expect(pointsOf(readPartyFile(partyFile(dm.party)).members[0].actor)).toBe(points);
    expect(
      pointsOf(
        side()
          .take(await dm.link())
          .actor("new"),
      ),
    ).toBe(points);
  });
});

test("a change of order alone is saved, and undone", () => {
  const before = [{ id: "old", actor: TOR }];
  const after = changing(TOR).enter({ classes: "rogue 3, fighter 2" }).saving(before);
  expect(pointsOf(after[0].actor)).toBe(AS_ROGUE);
  expect(pointsOf(undoingMembers(before, after)(after)[0].actor)).toBe(AS_FIGHTER);
});

test("the first class of a paste can be picked, and outlasts a change to the paste", () => {
  const editor = adding().paste("Tor: dwarf Ftr2/Rog3; Str 10, Dex 10, Con 10, Int 10, Wis 10, Cha 10");
  expect(pointsIn(editor)).toBe(AS_FIGHTER);
  expect(pointsIn(pick(editor, "rogue").paste(`${editor.view.editing.paste.text}.`))).toBe(AS_ROGUE);
});

test("a change of order behind a prestige class is saved", () => {
  const actor = { ...TOR, classes: { assassin: 1, ...TOR.classes } };
  const editor = changing(actor).enter({ classes: "assassin 1, rogue 3, fighter 2" });
  expect(pointsOf(saved(editor, actor))).toBe("56 of 56 points left");
});

test("one side's change of order merges with the other's new level", async () => {
  const dm = side().add({ id: "old", actor: TOR });
  const player = side(await dm.link());
  savedIn(dm, pick(changing(TOR), "rogue"));
  savedIn(player, levelling(TOR).enter({ levelClass: "fighter" }));
  const [fromDm, fromPlayer] = [await dm.link(), await player.link()];
  for (const merged of [dm.take(fromPlayer), player.take(fromDm)])
    expect(Object.entries(merged.actor("old").classes).join(" ")).toBe("rogue,3 fighter,3");
});
