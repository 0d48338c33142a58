// Every build but the autoloader has the card from the start.
import { card } from "./card.ts";
import { SkillDc } from "./skill-dc.ts";

SkillDc.bundled = card;
