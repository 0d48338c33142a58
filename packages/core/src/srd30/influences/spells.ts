import { SPELLS as SPELLS_35 } from "../../common/influences/spells.ts";
import { competence, enhances, MAGIC_DISGUISE } from "../../common/influences/terms.ts";
import { type Catalogue, catalogueOf, type Parameter } from "../../engine/influence.ts";

const AS_ROLLED: Parameter = { kind: "bonus", least: 2, most: 5 };

const OWN = catalogueOf("spell", "3.0 SRD, Spells", {
  "bulls-strength": { name: "Bull's strength", parameter: AS_ROLLED, ...enhances("str", "+x") },
  "cats-grace": { name: "Cat's grace", parameter: AS_ROLLED, ...enhances("dex", "+x") },
  "change-self": { also: ["disguise-self"], ...MAGIC_DISGUISE },
  endurance: { also: ["bears-endurance"], parameter: AS_ROLLED, ...enhances("con", "+x") },
  "expeditious-retreat": { landSpeed: "doubled" },
  jump: { skills: { jump: 30 } },
  "mind-fog": competence({ wis: -10 }),
  seeming: MAGIC_DISGUISE,
});

// These two have other names in 3.0.
const { "bears-endurance": _endurance, "disguise-self": _changeSelf, ...FOLLOWED } = SPELLS_35;

export const SPELLS: Catalogue = { ...FOLLOWED, ...OWN };
