import { requireChrome } from "./browsers.js";
import { run } from "./run.js";

const CHROME_PATH = await requireChrome();
run("biome", ["ci", "--error-on-warnings"]);
// Each package's build runs the type checker. No task fills two cores, so two run at a time.
run("turbo", ["run", "test", "--concurrency=2"], { CHROME_PATH });
