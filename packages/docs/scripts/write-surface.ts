import { writeFileSync } from "node:fs";
import { LISTINGS } from "../surface/listings.ts";

for (const { file, text } of LISTINGS) writeFileSync(file, text());
