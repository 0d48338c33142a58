// Every tag, with each skill's rules left unbuilt until a page uses them.
import "../generated/all-tags.ts";
import "./house-rules.ts";
import { addLoaders } from "../loading/library.ts";
import { startPage } from "../page/start-page.ts";
import { startLinking } from "./linking.ts";

addLoaders({
  "code-blocks": () => import("../page/code-blocks.ts"),
});

export * from "../generated/all-classes.ts";
export type { SkillEventDetail } from "../views/check/view.ts";

if (typeof document !== "undefined") startPage(startLinking);
