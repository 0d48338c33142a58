// The stat-block reader is large, so this module is loaded only when a reader adds a creature.
import type { Ruleset } from "@skillwright/core";
import { blockAround } from "../../views/total/block.ts";
import type { Creature } from "../../views/total/keeping.ts";
import { readCreature } from "../../views/total/read-creature.ts";
import { pageLines } from "./page-lines.ts";

export const creatureAround = (total: Element, ruleset: Ruleset): Creature =>
  readCreature(blockAround(pageLines(total)), ruleset);
