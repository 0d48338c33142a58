// Builds the two packages and packs them into tarballs/.
import { rmSync } from "node:fs";
import { resolve } from "node:path";
import { run } from "./run.js";

// Turbo restores a cached build over whatever is there.
for (const folder of ["tarballs", "packages/core/dist", "packages/widgets/dist"])
  rmSync(folder, { recursive: true, force: true });
run("turbo", ["run", "build", "--filter=@skillwright/widgets"]);
// Only pnpm turns `workspace:*` into a version. The names hold none, so that the README's commands stay true.
run("pnpm", ["--filter=@skillwright/widgets...", "pack", "--out", resolve("tarballs/%s.tgz")]);
