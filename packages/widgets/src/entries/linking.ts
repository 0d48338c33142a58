// The linker, with the tags that only it makes.
import { define } from "../base/define.ts";
import { SkillCover, SkillMark, SkillUncover } from "../elements/ladder/ladder.ts";
import { SkillOpener } from "../elements/skill-opener/skill-opener.ts";

export { keepLinked as startLinking } from "../page/linking/links.ts";

define("skill-opener", SkillOpener);
define("skill-cover", SkillCover);
define("skill-uncover", SkillUncover);
define("skill-mark", SkillMark);
