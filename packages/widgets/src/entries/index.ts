// For bundlers: every tag, with each skill's rules split off until a page uses them.
import "../generated/all-tags.ts";
import "./house-rules.ts";
import { isTag } from "../generated/is-tag.ts";
import { linkProse, PROSE } from "../page/link-prose.ts";
import { fillPlaceholder, PLACEHOLDERS } from "../page/placeholders.ts";
import { watchPage } from "../page/watch-page.ts";
import { startParty } from "../party/hooks.ts";

export type { SkillEventDetail } from "../base/view.ts";
export * from "../generated/all-classes.ts";

if (typeof document !== "undefined") {
  startParty();
  watchPage(PLACEHOLDERS, (holder) => fillPlaceholder(holder, isTag));
  watchPage(PROSE, linkProse);
}
