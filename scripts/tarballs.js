// Builds the two packages and packs them into tarballs/.
import { pack } from "./pack.js";
import { run } from "./run.js";

// Turbo restores a cached build over whatever is there.
run("node", ["scripts/clean.js", "tarballs", "packages/core/dist", "packages/widgets/dist"]);
run("turbo", ["run", "build", "--filter=@skillwright/widgets"]);
console.log(pack("tarballs").join("\n"));
