import { expect, test } from "vitest";
import { answerOf, openSite, textOf } from "./site.js";

const site = openSite();
const file = () => site.page.$eval("#json", ({ value }) => value);
const differences = () => textOf(site.page, "#differences");

const write = (text) =>
  site.page.$eval("#json", (editor, value) => Object.assign(editor, { value }).dispatchEvent(new Event("input")), text);

const submit = (id, values) =>
  site.page.$eval(
    `#${id} form`,
    (form, values) => {
      for (const [name, value] of Object.entries(values)) form.elements[name].value = value;
      form.requestSubmit();
    },
    values,
  );

test("a form's edit keeps comments, and the widget follows", async () => {
  await site.visit("workbench/");
  await write('{\n  // Agreed at the table\n  "format": 1, "name": "Greyfen", "extends": "srd35"\n}');
  await submit("set-dc", { value: 20 });
  expect(await file()).toContain("// Agreed at the table");
  expect(await differences()).toContain("20 instead of 15");
  await expect.poll(() => answerOf(site.page, "skill-check")).toContain("30%");
});

test("the forms change rows, add choices and results, and merge skills", async () => {
  await site.visit("workbench/");
  await site.page.select("[name=task]", "open-lock.open");
  await submit("set-row", { row: "lock good", value: 28 });
  await submit("add-row", { table: "lock", label: "<b>Dwarven</b>", value: 45 });
  await submit("set-result", { side: "failure", margin: 5, text: "The pick snaps." });
  await submit("merge", { first: "Climb", second: "Swim", name: "Athletics" });
  for (const words of ["28 instead of 30", "<b>Dwarven</b>", "The pick snaps", "Athletics replaces"]) {
    expect(await differences()).toContain(words);
  }
});

test("a bad edit shows its line, survives a reload, and leaves the last good draft", async () => {
  await site.visit("workbench/");
  await site.page.click("#lost-lists");
  await expect.poll(differences).toContain("Hostile");
  const good = await file();
  const bad = good.replace("bluff.lie", "bluff.lye");
  await write(bad);
  await site.visit("workbench/");
  expect(await file()).toBe(bad);
  expect(await textOf(site.page, "#problems")).toMatch(/Line \d+.*bluff\.lie/);
  expect(await differences()).toContain("Hostile");
  await site.page.click("#restore");
  expect(await file()).toBe(good);
});

test("a file that was not UTF-8 loads, with a warning", async () => {
  await site.visit("workbench/");
  await write('{ "format": 1, "name": "For\ufffdt", "extends": "srd35" }');
  await expect.poll(() => textOf(site.page, "skill-check >>> [part=card]")).toContain("Save the file as UTF-8");
});
