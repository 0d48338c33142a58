// Changesets versions only the workspace's packages. The root, which a git URL installs, takes their version.
import { readFileSync, writeFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const { version } = read("packages/core/package.json");
writeFileSync("package.json", `${JSON.stringify({ ...read("package.json"), version }, null, 2)}\n`);
