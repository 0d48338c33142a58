// Every build but the autoloader has the card from the start.
import { addLoaders } from "../../loading/library.ts";
import { card } from "./card.ts";
import { SkillTotal } from "./skill-total.ts";

SkillTotal.bundled = card;
addLoaders({ "page-creature": () => import("./page-creature.ts") });
