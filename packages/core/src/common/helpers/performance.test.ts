import { expect, test } from "vitest";
import { srd30 } from "../../srd30/index.ts";
import { srd35 } from "../../srd35/index.ts";
import { dcTable } from "../../tables/index.ts";
import { outcomeAt } from "../../testing/helpers.ts";

const PAID = [
  ...["perform.earn", "tumble.entertain"].flatMap((id) => [srd30.task(id), srd35.task(id)]),
  srd35.task("sleight-of-hand.entertain"),
];

test.each(PAID)("$id pays above a beggar's rate only in a prosperous city", (task) => {
  const paysIn = (prosperousCity) => [9, 10, 15, 30].map((total) => outcomeAt(task, { prosperousCity }, total).pay);
  expect(paysIn(true)).toEqual(["", "1d10 cp", "1d10 sp", "3d6 gp"]);
  expect(paysIn(false)).toEqual(["", "1d10 cp", "1d10 cp", "1d10 cp"]);
  expect(outcomeAt(task, { prosperousCity: false }, 30).id).toBe("extraordinary");
  const [{ rows }] = dcTable([{ task, inputs: { prosperousCity: false } }], { bonus: 0 });
  expect(rows.at(-1).label).toBe("An extraordinary performance: 1d10 cp a day");
});
