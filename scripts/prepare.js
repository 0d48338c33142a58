// Builds the package that a git URL installs. Git holds no built files, and `prepare` is the only hook that npm runs.
import { run } from "./run.js";

// The hook also runs on every install inside the checkout, which needs no build. npm sets this only for a package
// that it is fetching.
// biome-ignore lint/suspicious/noUndeclaredEnvVars: Turbo never runs this script.
if (process.env.npm_package_resolved) run("npm", ["run", "prepack"]);
