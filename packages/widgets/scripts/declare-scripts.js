// The built scripts export nothing. Saying so lets a strict TypeScript project import them.
import { writeFileSync } from "node:fs";

for (const name of ["skillwright", "autoload"])
  writeFileSync(new URL(`../dist/${name}.d.ts`, import.meta.url), "export {};\n");
