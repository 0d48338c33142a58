import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { zipSync } from "fflate";
import { notices } from "../../../scripts/notices.js";
import { TAGS } from "./tags.ts";

const SELF_HOSTED = ["skillwright.js", "LICENSE.md", "OGL.txt", "NOTICES.txt"];

function attributesByTag(): Record<string, string[]> {
  return Object.fromEntries(TAGS.map(({ tagName, attributes = [] }) => [tagName, attributes.map(({ name }) => name)]));
}

/** The site's scripts, and its downloads. */
export async function writeAssets(output: string): Promise<void> {
  const { metafile } = await build({
    entryPoints: [
      "client/site.ts",
      "client/embed.ts",
      "client/table.ts",
      "client/workbench/workbench.ts",
      "styles/api.css",
      "styles/embed.css",
      "styles/site.css",
      "styles/synergies.css",
      "styles/table.css",
      "styles/workbench.css",
    ],
    entryNames: "[name]",
    outdir: join(output, "assets"),
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    format: "esm",
    mainFields: ["module", "main"],
    define: { ATTRIBUTES_BY_TAG: JSON.stringify(JSON.stringify(attributesByTag())) },
  });
  writeFileSync(join(output, "assets/NOTICES.txt"), notices(metafile));
  const script = Object.fromEntries(SELF_HOSTED.map((name) => [name, readFileSync(join("../widgets/dist", name))]));
  writeFileSync(join(output, "skillwright.zip"), zipSync(script));
  // The download stands alone: its script is beside it, and it has no site to link back to.
  const page = readFileSync(join(output, "known-lands/skills.html"), "utf8")
    .replace("../dist/", "")
    .replace(/<nav id="site">.*<\/nav>\n/, "");
  writeFileSync(join(output, "known-lands/known-lands.zip"), zipSync({ ...script, "skills.html": Buffer.from(page) }));
}
