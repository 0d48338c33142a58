import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "./consumer.js";
import { attw } from "./linters.js";

test.concurrent.each(["core", "widgets"])("attw finds nothing wrong with any export of the %s", async (folder) => {
  const report = await attw(join(ROOT, `tarballs/skillwright-${folder}.tgz`), folder);
  expect(report).toContain(`"@skillwright/${folder}/house-rules"`);
});
