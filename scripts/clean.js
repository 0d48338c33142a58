// Removes each folder named on the command line, so that a deleted source leaves nothing behind to be packed.
import { rmSync } from "node:fs";

for (const folder of process.argv.slice(2)) rmSync(folder, { recursive: true, force: true });
