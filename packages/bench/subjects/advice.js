// All that "What would help?" works out, for the task where it takes longest.
import { bonusNeeded, describeOpponent, improvements } from "@skillwright/core";
import { knownLands } from "@skillwright/core/known-lands";
import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { row } from "../lib/rows.js";
import { sideBySide } from "../lib/timing.js";

const AIMS = [{ chance: 0.5 }, { chance: 1 }, { take: 10 }, { take: 20 }];
const GUARD = { race: "elf", classes: { fighter: 4 }, ranks: { spot: 3, listen: 3 }, affectedBy: ["shaken"] };

/** A printed total costs the most, since each change to the sheet is also worked out from its parts. */
const characterFor = ({ skill }) => ({
  race: "halfling",
  classes: { rogue: 3, bard: 2 },
  abilities: { str: 12, dex: 17, int: 14 },
  totals: { [skill.ability ? skill.id : "hide"]: 6 },
  ranks: { jump: 3, bluff: 4 },
  feats: ["run", "track"],
  armor: "studded-leather",
  magicItems: ["gloves-of-dexterity:2"],
  affectedBy: ["heroism"],
});

function adviceOn(task, ruleset) {
  const given = [task, task.example ?? {}, characterFor(task)];
  const opponent = describeOpponent(task) && { actor: GUARD, ruleset };
  return () => [improvements(...given, opponent), AIMS.map((aim) => bonusNeeded(...given, aim, opponent))];
}

const ROUGHLY = { rounds: 1, turnMs: 0, warmupMs: 0 };
const FINALISTS = 10;

function slowestFirst(entries, options) {
  const times = sideBySide(
    entries.map(({ work }) => work),
    options,
  );
  return entries.map((entry, index) => ({ ...entry, ms: times[index] })).sort((a, b) => b.ms - a.ms);
}

export function measure() {
  const everyTask = [srd30, srd35, knownLands].flatMap((ruleset) =>
    ruleset.tasks.map((task) => ({ name: `${ruleset.name}, ${task.id}`, work: adviceOn(task, ruleset) })),
  );
  const [{ name, ms }] = slowestFirst(slowestFirst(everyTask, ROUGHLY).slice(0, FINALISTS));
  return [row(`The slowest task: ${name}`, ms, "ms", { alarm: { atMost: 50 } })];
}
