// Copies the licences into each folder named on the command line.
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";

for (const folder of process.argv.slice(2)) {
  mkdirSync(folder, { recursive: true });
  for (const name of ["LICENSE.md", "OGL.txt"])
    copyFileSync(new URL(`../${name}`, import.meta.url), join(folder, name));
}
