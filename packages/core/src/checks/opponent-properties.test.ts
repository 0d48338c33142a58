import { describe, expect, test } from "vitest";
import { check } from "../index.ts";
import { answeringTask } from "../internal.ts";
import { everyInfluence } from "../testing/catalogue.ts";
import { RULESETS, situationsOf } from "../testing/every-task.ts";

/** Two player characters both roll in every ruleset, so each side's total is there to read. */
const PLAYER = { bonus: 5 };
const bothRoll = (task) => (task.opposed ? { opponentNpc: false } : {});
const resisted = ({ opposed }) =>
  Object.fromEntries(Object.entries(opposed?.onlyIf ?? {}).map(([name, [value]]) => [name, value]));

const SCORES = { str: 13, dex: 15, con: 12, int: 11, wis: 14, cha: 9 };
const sheetsIn = (skillId) => [
  { totals: { [skillId]: 7 }, classes: { fighter: 20 }, baseAttack: 3, magicItems: ["cloak-of-elvenkind"] },
  {
    race: "halfling",
    abilities: SCORES,
    ranks: { "use-rope": 5, "escape-artist": 5, [skillId]: 6 },
    familiar: "hawk",
    baseAttack: 3,
    hitDice: 20,
    armor: "chain-shirt",
  },
];

/** What the rules add on the other side of a contest, and not in the answering task alone. */
function declared(task, answer, id) {
  const baseAttack = ["divine-power", "transformation"].includes(id) ? 20 : 3;
  return (
    (task.inputs.opponentBaseAttack ? baseAttack : 0) +
    (id.startsWith("moment-of-prescience") && !answer.opposed ? 25 : 0)
  );
}

describe.each(RULESETS)("$id", { timeout: 60_000 }, (ruleset) => {
  const contests = ruleset.tasks.flatMap((task) => {
    const answer = answeringTask(task, ruleset);
    return answer ? { id: task.id, task, answer } : [];
  });

  test.each(contests)(
    "in $id, under every entry of the catalogue, an opponent has what they have in acting",
    ({ task, answer }) => {
      const wrong = everyInfluence(ruleset, answer.skill.id).flatMap((id) =>
        sheetsIn(answer.skill.id).flatMap((sheet) => {
          const actor = { ...sheet, affectedBy: [id] };
          const acting = check(answer, { ...bothRoll(answer), ...resisted(answer) }, actor);
          const { opponent, opponentBlocked } = check(task, { ...bothRoll(task), ...resisted(task) }, PLAYER, {
            actor,
            ruleset,
          });
          // A plain check that resists is a reaction, which even those who cannot act may make.
          if (acting.blocked) return opponentBlocked || answer.general ? [] : `${id} resists`;
          const expected = acting.bonus.total + declared(task, answer, id);
          return !opponentBlocked && opponent.total === expected ? [] : `${id}: ${opponent?.total}, not ${expected}`;
        }),
      );
      expect(wrong).toEqual([]);
    },
  );

  test.each(contests)("in $id, whatever the inputs, a bare total is the same as that number", ({ task }) => {
    const actor = { bonus: 7, race: "human", npc: false };
    // These two describe the opponent, and so change what a character brings.
    for (const inputs of situationsOf(task).filter((each) => !("opponentBonus" in each || "opponentSize" in each))) {
      const given = { ...bothRoll(task), ...inputs };
      const [character, number] = [
        check(task, given, PLAYER, { actor, ruleset }),
        check(task, { ...given, opponentBonus: 7 }, PLAYER),
      ];
      if (character.opponentBlocked) expect(number.automatic, JSON.stringify(inputs)).toBeDefined();
      else
        expect([character.opponent?.total, character.dc?.total], JSON.stringify(inputs)).toEqual([
          number.opponent?.total,
          number.dc?.total,
        ]);
    }
  });
});
