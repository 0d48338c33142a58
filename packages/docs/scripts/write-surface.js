import { writeFileSync } from "node:fs";
import { LISTINGS } from "../surface/listings.js";

for (const { file, text } of LISTINGS) writeFileSync(file, text());
