// The linker, with the tags that only it makes.
import { define } from "../base/define.ts";
import { SkillCover, SkillMark, SkillUncover } from "../elements/ladder/ladder.ts";
import { SkillOpener } from "../elements/skill-opener/skill-opener.ts";
import { loadModule } from "../loading/library.ts";
import { ruleChoiceAt } from "../loading/rule-choice.ts";
import { RuleSource } from "../loading/rule-source.ts";
import type { Judge } from "../page/linking/ladders.ts";
import { keepLinked } from "../page/linking/links.ts";
import type * as StepsReached from "../views/sentence/steps-reached.ts";

define("skill-opener", SkillOpener);
define("skill-cover", SkillCover);
define("skill-uncover", SkillUncover);
define("skill-mark", SkillMark);

const judge: Judge = async (link, roll, dcs) => {
  const { offeredSkillIds, stepsReached } = await loadModule<typeof StepsReached>("steps-reached");
  const source = new RuleSource(link, ruleChoiceAt(link));
  const skills = offeredSkillIds(link.getAttribute("skill") ?? "").map((id) => source.skill(id));
  return stepsReached(await Promise.all(skills), roll, dcs);
};

export const startLinking = (): void => keepLinked(judge);
