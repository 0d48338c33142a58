// Writes the JSON Schema of a house-rules file, from the definitions that validate one.
import { writeFileSync } from "node:fs";
import { toJsonSchema } from "@valibot/to-json-schema";
import { inPackage } from "./editions.js";

export const schemaOf = ({ houseRulesFile, SHARED_PARTS }) => ({
  title: "Skillwright house rules",
  ...toJsonSchema(houseRulesFile, { typeMode: "input", definitions: SHARED_PARTS }),
  // Editors read these two to accept what the loader accepts.
  allowComments: true,
  allowTrailingCommas: true,
});

export async function writeSchema(path) {
  const format = await import(inPackage("dist/house-rules/format.js"));
  writeFileSync(inPackage(path), `${JSON.stringify(schemaOf(format), null, 2)}\n`);
}
