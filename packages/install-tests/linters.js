import { join } from "node:path";
import { output, ROOT } from "./consumer.js";

/** Both reject with the linter's report if it finds anything. */
export const publint = (tarball) => output("publint", ["run", tarball, "--strict"], ROOT);

/** Run from the package's folder, attw reads its .attw.json. With no entry points given, it checks them all. */
export const attw = (tarball, folder, entryPoints = []) =>
  output(
    "attw",
    [tarball, "--no-definitely-typed", ...(entryPoints.length > 0 ? ["--entrypoints", ...entryPoints] : [])],
    join(ROOT, "packages", folder),
  );
