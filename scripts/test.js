import { requireChrome } from "./browsers.js";
import { run } from "./run.js";

const CHROME_PATH = requireChrome();
run("biome", ["ci", "--error-on-warnings"]);
// Each package's build runs the type checker. One task at a time keeps the browser tests steady on two cores.
run("turbo", ["run", "build", "test", "--concurrency=1"], { CHROME_PATH });
