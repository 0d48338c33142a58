// Everything in one script, with no request of its own.
import type { Ruleset } from "@skillwright/core";
import { knownLands } from "@skillwright/core/known-lands";
import { knownLands30 } from "@skillwright/core/known-lands-30";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { houseRuleset } from "../base/house-rules.ts";
import { addSource, optional } from "../base/library.ts";
import { define } from "../base/widget.ts";
import { ELEMENTS } from "../generated/elements.ts";
import { isTag } from "../generated/tag-modules.ts";
import { linkProse, PROSE } from "../page/link-prose.ts";
import { fillPlaceholder, PLACEHOLDERS } from "../page/placeholders.ts";
import { watchPage } from "../page/watch-page.ts";
import { startParty } from "../party/hooks.ts";

const RULESETS: readonly Ruleset[] = [srd30, srd35, knownLands, knownLands30];

addSource((key) => {
  const [rulesetId, skillId = ""] = key.split("/");
  const ruleset = RULESETS.find(({ id }) => id === rulesetId);
  const canonical = ruleset?.rules.aliases[skillId] ?? skillId;
  return { ruleset, skill: ruleset?.skills.find(({ id }) => id === canonical) };
});
optional.houseRuleset = houseRuleset;
startParty();

for (const [tag, element] of ELEMENTS) define(tag, element);
watchPage(PLACEHOLDERS, (holder) => fillPlaceholder(holder, isTag));
watchPage(PROSE, linkProse);
