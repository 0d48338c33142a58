// Writes the JSON Schema of a house-rules file, from the definitions that validate one.
import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import { toJsonSchema } from "@valibot/to-json-schema";
import { inPackage } from "./editions.js";
import { KEY_DESCRIPTIONS } from "./key-descriptions.js";

function withKeysDescribed({ valibotSchema, jsonSchema }, groups) {
  const descriptions = KEY_DESCRIPTIONS[Object.keys(groups).find((name) => groups[name] === valibotSchema)];
  if (!descriptions) return jsonSchema;
  const describe = ([key, schema]) => [key, { ...schema, description: descriptions[key] }];
  return { ...jsonSchema, properties: Object.fromEntries(Object.entries(jsonSchema.properties).map(describe)) };
}

/** Draft 7 ignores a description that stands beside a `$ref`, so such a part is written out. */
function withDescribedPartsInFull(schema) {
  const inFull = (_, part) =>
    part?.$ref && part.description ? { ...schema.$defs[basename(part.$ref)], description: part.description } : part;
  return JSON.parse(JSON.stringify(schema, inFull));
}

export const schemaOf = ({ houseRulesFile, GROUPS, SHARED_PARTS }) =>
  withDescribedPartsInFull({
    title: "Skillwright house rules",
    ...toJsonSchema(houseRulesFile, {
      typeMode: "input",
      definitions: SHARED_PARTS,
      overrideSchema: (part) => withKeysDescribed(part, GROUPS),
    }),
    // Editors read these two to accept what the loader accepts.
    allowComments: true,
    allowTrailingCommas: true,
  });

export async function writeSchema(path) {
  const format = await import(inPackage("dist/house-rules/format.js"));
  writeFileSync(inPackage(path), `${JSON.stringify(schemaOf(format), null, 2)}\n`);
}
