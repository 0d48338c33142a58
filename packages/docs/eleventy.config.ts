import syntaxHighlight from "@11ty/eleventy-plugin-syntaxhighlight";
import { writeApi } from "./lib/api.ts";
import { writeAssets } from "./lib/assets.ts";
import { manualPages, markdown } from "./lib/manual.ts";
import { writeOffline } from "./lib/offline.ts";
import { RULESETS } from "./lib/rulesets.ts";
import { writeSearchIndex } from "./lib/search-index.ts";
import { ABILITY_CHECKS, SKILLS } from "./lib/skills.ts";
import { GENERAL_TAGS } from "./lib/tags.ts";

export default function (config) {
  config.addPlugin(syntaxHighlight, { preAttributes: { tabindex: 0 } });
  config.setLibrary("md", markdown);
  config.setServerOptions({ domDiff: false });
  config.addWatchTarget("client");
  config.addWatchTarget("styles");
  config.addPassthroughCopy({
    "src/assets": "assets",
    "../core/examples": "examples",
    "../widgets/dist/*.{js,txt,md}": "dist",
    "../widgets/dist/parts": "dist/parts",
    "../wordpress/dist/skillwright-wordpress.zip": "skillwright-wordpress.zip",
  });

  config.addGlobalData(
    "rulesets",
    RULESETS.map(({ id, name }) => ({ id, name })),
  );
  config.addGlobalData("skills", SKILLS);
  config.addGlobalData("abilityChecks", ABILITY_CHECKS);
  config.addGlobalData("generalTags", GENERAL_TAGS);
  for (const { file, text, data } of manualPages()) config.addTemplate(`manual/${file}`, text, data);

  // Every link is relative, so one build works under any sub-path.
  config.addFilter("toRoot", (url) => "../".repeat(url.split("/").length - 2) || "./");

  config.on("eleventy.after", async ({ directories, results }) => {
    const { output } = directories;
    await Promise.all([
      writeApi(output),
      writeSearchIndex(output, results),
      writeAssets(output).then(() => writeOffline(output)),
    ]);
  });

  return { dir: { input: "src" }, markdownTemplateEngine: false, htmlTemplateEngine: false };
}
