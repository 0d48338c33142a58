// Refreshes every generated file that is committed: both packages' exports, and the listings in surface/.
import { run } from "./run.js";

// A build that comes from the cache would not write the exports.
run("turbo", ["run", "build", "--filter=@skillwright/widgets", "--force"]);
run("npm", ["run", "--silent", "--prefix", "packages/docs", "surface"]);
