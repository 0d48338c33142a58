// Builds the package that a git URL installs. Git holds no built files, and `prepare` is the only hook that npm runs.
import { isAbsolute, relative } from "node:path";
import { run } from "./run.js";

// The hook also runs on every install inside the checkout, which needs no build.
const toCaller = relative(process.cwd(), process.env.INIT_CWD);
const isDependency = toCaller.startsWith("..") || isAbsolute(toCaller);
if (isDependency) run("npm", ["run", "prepack"]);
