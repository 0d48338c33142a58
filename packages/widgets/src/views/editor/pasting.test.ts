import { describe, expect, test } from "vitest";
import { adding, changing, editorOn } from "../../testing/editor.ts";
import { PASTES } from "../../testing/pastes.ts";
import { mendingOf } from "./editing.ts";
import { obstacleIn } from "./editor-view.ts";

const rowsOf = ({ view }) => view.preview.sections.flatMap(({ rows }) => rows);
const rowNamed = (editor, name) => rowsOf(editor).find(({ label }) => label === name);
const openFolds = ({ view }) => view.folds.filter(({ isOpen }) => isOpen).map(({ title }) => title);

describe("the preview", () => {
  test.each([
    ["Name", "Wren Underbough", "Wren Underbough"],
    ["Race", "Halfling", "halfling"],
    ["Class", "Rogue 3", "Rog 3"],
    ["Size", "Small", "Small humanoid"],
    ["Speed", "20 ft", "Spd 20 ft"],
    ["Grapple", "−3", "Grp -3"],
    ["Dexterity", "19", "Dex 19"],
    ["Hide", "+14", "Hide +14"],
    ["Weapon Finesse", "", "Weapon Finesse"],
    ["Cloak of elvenkind", "", "cloak of elvenkind"],
  ])("has %s beside its source", (label, value, source) => {
    expect(rowNamed(adding().paste(PASTES[0]), label)).toMatchObject({
      value,
      source: expect.stringContaining(source),
    });
  });

  test.each(PASTES)("has a row for each value of paste %#", (text) => {
    const editor = adding().paste(text);
    const values = Object.values(editor.view.actor).flatMap((each) => (each instanceof Object ? Object.keys(each) : 1));
    expect(rowsOf(editor)).toHaveLength(values.length);
    expect(openFolds(editor)).toEqual([]);
  });

  test("puts a skill's ranks with its total", () => {
    const editor = adding().paste("Skill|Total|Ranks\nHide|+7|4\nSpot||1");
    expect(rowsOf(editor)).toMatchObject([{ value: "+7", detail: "4 ranks" }, { value: "1 rank" }]);
  });

  test("names what was not found, single scores too", () => {
    const { missing } = adding().paste(PASTES[0].replace("Spd 20 ft.;", "").replace("Con 12", "Con —")).view.preview;
    expect(missing.map(({ label }) => label)).toEqual(["Speed", "Constitution"]);
  });

  test("does not miss what the character has already", () => {
    const editor = changing({ name: "Zed", speed: 30, abilities: { con: 9 } });
    const { missing } = editor.paste(PASTES[0].replace("Spd 20 ft.;", "").replace("Con 12", "Con —")).view.preview;
    expect(missing).toEqual([]);
  });

  test("marks a guess, what the reader overruled, and a figure that holds only sometimes", () => {
    const editor = adding()
      .enter({ totals: "hide +2" })
      .paste("Skills: Hide +4, Spot 3, Survival +1 (+5 when tracking)");
    expect(rowNamed(editor, "Hide")).toMatchObject({ isOverruled: true, isDoubtful: false });
    expect(rowNamed(editor, "Spot")).toMatchObject({ isOverruled: false, isDoubtful: true });
    expect([rowNamed(editor, "Survival, when tracking").value, editor.view.preview.notes]).toEqual(["+4", []]);
  });

  test.each([
    ["Once upon a time.", /^Nothing was read/],
    ["a".repeat(100_001), /100 kB/],
  ])("gives way to a message where nothing is read: %#", (text, message) => {
    const { view } = adding().paste(PASTES[0]).paste(text);
    expect([view.preview, view.actor, view.editing.paste.problem]).toEqual([
      undefined,
      {},
      expect.stringMatching(message),
    ]);
  });
});

describe("a question", () => {
  const TABLE = "Hide\t4\t3\t9\nSpot\t2\t1\t5";
  const chosen = ({ view }) =>
    view.questions
      .flatMap((each) => [...each.columns, ...each.others])
      .filter(({ isChosen }) => isChosen)
      .map(({ label }) => label);

  test("gets through although it is all that a paste gives, and holds up Save", () => {
    const { view } = adding().enter({ name: "Wren" }).paste(TABLE);
    expect(view.questions).toMatchObject([
      {
        isWaiting: true,
        rows: [
          ["Hide", "4", "3", "9"],
          ["Spot", "2", "1", "5"],
        ],
      },
    ]);
    expect([view.preview.warnings, obstacleIn(view).at]).toEqual([[], "question"]);
  });

  test.each([
    [3, "Column 3", { hide: 9, spot: 5 }],
    ["sum", "Add them up", { hide: 16, spot: 8 }],
    ["none", "None of them", undefined],
  ])("takes %j in place of an earlier answer", (answer, label, totals) => {
    const editor = adding().enter({ name: "Wren" }).paste(TABLE).answer("total", 1).answer("total", answer);
    expect([editor.view.actor.totals, chosen(editor), obstacleIn(editor.view)]).toEqual([totals, [label], undefined]);
  });

  test("keeps the reader's corrections when the answer changes, and their deletions until the text does", () => {
    const text = `Feats: Dodge, Run\n${TABLE}`;
    const editor = adding().paste(text).answer("total", 1).enter({ totals: "hide +20, spot +2", feats: "run" });
    expect(editor.answer("total", 3).view.actor).toEqual({ totals: { hide: 20, spot: 5 }, feats: ["run"] });
    expect(editor.paste(`${text}\n`).view.actor).toEqual({ totals: { hide: 20 }, feats: ["dodge", "run"] });
  });

  test("that has a likeliest answer says so, and does not hold up Save", () => {
    const editor = adding().paste("\tWolf\tWorg\nSpeed:\t50 ft.\t40 ft.\nSkills:\tHide +2\tHide +4");
    expect([chosen(editor), obstacleIn(editor.view)]).toEqual([["Wolf"], undefined]);
    expect(editor.view.questions[0].advice).toContain("This takes “Wolf”");
    expect(editor.answer("creature", 2).view.actor).toEqual({ name: "Worg", speed: 40, totals: { hide: 4 } });
  });

  test("of a long table shows first the rows that tell its columns apart", () => {
    const zeros = ["Appraise", "Balance", "Bluff", "Climb", "Heal", "Jump"].map((name) => `${name}\t0\t0\t0`);
    const editor = adding().paste([...zeros, TABLE, "Swim\t1\t1\t7"].join("\n"));
    const [{ rows, allRows }] = editor.view.questions;
    expect(rows.map(([name]) => name)).toEqual(["Appraise", "Balance", "Hide", "Spot", "Swim"]);
    expect(editor.open(allRows.panel).view.questions[0].rows).toHaveLength(9);
  });
});

describe("a fold", () => {
  test("says what it holds, and that a name in it is unknown", () => {
    const { folds } = changing({ name: "Wren", race: "haflling", classes: { rogue: 3 } }).view;
    expect(folds.filter(({ summary }) => summary)).toMatchObject([{ summary: "haflling · rogue 3", hasRemark: true }]);
  });

  test.each(["totals", "ranks", "abilities", "size", "speed", "grapple", "quadruped"])(
    "never hides an error in %s",
    (name) => {
      const editor = adding().enter({ [name]: "x - y" });
      const fold = () => editor.view.folds.find(({ fields }) => fields.some((field) => field.name === name));
      editor.open(fold().title, false).paste(PASTES[0]);
      expect([editor.view.errors.has(name), fold().isOpen]).toEqual([true, true]);
    },
  );

  test("stays open once what was stored wrong is mended", () => {
    const editor = editorOn(mendingOf({ item: { actor: { name: "Cook", totals: { listen: 3.5 } } } }, "c"));
    expect(openFolds(editor.enter({ totals: "listen 3" }))).toEqual(["Skill totals"]);
  });

  test("takes a list with an entry on each line", () => {
    const { actor } = adding().enter({
      totals: "hide +8\nspot +2\n",
      feats: "run\ndodge",
      classes: "rogue 1\nmonk 2",
      magicItems: "cloak of elvenkind\nboots of elvenkind",
      bonuses: "hide +1\nspot +2",
    }).view;
    expect(Object.values(actor).map((list) => Object.keys(list).length)).toEqual([2, 2, 2, 2, 2]);
  });
});
