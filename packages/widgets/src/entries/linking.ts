// The linker, with the tag that it puts in a heading.
import { define } from "../base/define.ts";
import { SkillOpener } from "../elements/skill-opener/skill-opener.ts";

define("skill-opener", SkillOpener);

export { startLinking } from "../page/links.ts";
