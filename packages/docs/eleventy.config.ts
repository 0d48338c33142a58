import type { UserConfig } from "@11ty/eleventy";
import syntaxHighlight from "@11ty/eleventy-plugin-syntaxhighlight";
import { writeApi } from "./lib/api.ts";
import { writeAssets } from "./lib/assets.ts";
import { CAMPAIGN_RULES } from "./lib/campaign-rules.ts";
import { inUnits, toRoot } from "./lib/filters.ts";
import { GALLERY, WIDGET_PAGES } from "./lib/gallery.ts";
import { GENERAL_RULES } from "./lib/general-rules.ts";
import { MANUAL, markdown } from "./lib/manual.ts";
import { writeOffline } from "./lib/offline.ts";
import { RULESETS } from "./lib/rulesets.ts";
import { writeSearchIndex } from "./lib/search-index.ts";
import { SKILL_LISTS, SKILL_PAGES } from "./lib/skills.ts";
import { SYNERGY_LISTS } from "./lib/synergy-lists.ts";

export default function (config: UserConfig): object {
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

  const globalData = {
    rulesets: RULESETS.map(({ id, name }) => ({ id, name })),
    skillPages: SKILL_PAGES,
    skillLists: SKILL_LISTS,
    synergyLists: SYNERGY_LISTS,
    generalRules: GENERAL_RULES,
    manual: MANUAL,
    gallery: GALLERY,
    widgetPages: WIDGET_PAGES,
    campaignRules: CAMPAIGN_RULES,
    // A host shows the 404 page under the missing page's address, so its links alone cannot be relative.
    sitePath: `${process.env.SITE_PATH ?? ""}/`.replace(/\/+$/, "/"),
  };
  for (const [name, data] of Object.entries(globalData)) config.addGlobalData(name, data);
  for (const { name, title, text } of MANUAL.flatMap(({ pages }) => pages)) {
    config.addTemplate(`manual/${name}.md`, text, { title, layout: "manual.njk" });
  }

  config.addFilter("toRoot", toRoot);
  config.addFilter("inUnits", inUnits);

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
