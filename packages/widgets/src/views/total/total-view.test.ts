import { expect, test } from "vitest";
import { RULESETS } from "../../testing/rulesets.ts";
import { widget } from "../../testing/views.ts";
import { rollsOnOpening, totalView } from "./total-view.ts";

const [, srd35, knownLands] = RULESETS;
const CHOKER = { skill: "hide", bonus: "10", name: "Choker" };
const party = [
  { name: "Isa", totals: { spot: 6 } },
  { name: "Ash", totals: { spot: 10 } },
];

function viewOf(page, { typed = {}, ...people } = {}, ruleset = srd35) {
  const loaded = { skill: ruleset.skill(page.skill), opposingSkills: ruleset.skills };
  return widget((_, context) => totalView(loaded, context), { page, ruleset, ...people }).enter(typed).view;
}

const figures = ({ contest }) => contest.roll.rows.map(({ figure }) => figure);

test("a roll has a total, and nothing to beat", () => {
  const { answer, result, contest } = viewOf({ ...CHOKER, skill: "climb" }, { party, typed: { die: "1" } });
  expect([answer.headline.title, result.success, contest]).toEqual(["Total: 11", undefined, undefined]);
});

test("each chance is against the die that the creature threw", () => {
  // Against 20, Isa loses the tie to the higher bonus and needs 15. Ash needs 11, and wins half the rerolls on 10.
  const [isa, ash] = viewOf(CHOKER, { party, typed: { die: "10" } }).contest.roll.rows;
  expect(isa.figure).toBe("30%");
  expect(ash.figure).toMatch(/^5(2\.5|3)%$/);
});

test("the situation counts once, on its own side", () => {
  expect(figures(viewOf(CHOKER, { party, typed: { die: "10", "contest.distanceFeet": "20" } }))[0]).toBe("20%");
  const hurried = viewOf(CHOKER, { party, typed: { die: "10", "contest.pace": "full" } });
  expect([figures(hurried)[0], hurried.answer.headline.detail]).toEqual([
    "60%",
    "Rolled 10 + 10 = 20. The situation makes it 15.",
  ]);
});

test("in Known Lands the players roll against 10 + the total", () => {
  const view = viewOf(CHOKER, { party }, knownLands);
  expect([view.answer.headline.title, figures(view), rollsOnOpening(view)]).toEqual(["DC 20", ["35%", "55%"], false]);
  expect(viewOf(CHOKER, {}, knownLands).answer.headline.title).toBe("DC 20");
  expect(rollsOnOpening(viewOf(CHOKER, { party, typed: { contest: "none" } }, knownLands))).toBe(true);
});

test("a missing total is the author's mistake", () => {
  expect([...viewOf({ skill: "hide" }, { party }).errors.keys()]).toEqual(["bonus"]);
});

test.each(RULESETS)("every skill of $id rolls, in each of its contests", (ruleset) => {
  for (const { id: skill } of ruleset.skills.filter(({ tasks }) => tasks.length > 0)) {
    const [list] = viewOf({ ...CHOKER, skill }, { party }, ruleset).lists;
    for (const { id: contest } of list?.rows ?? [{}]) {
      const view = viewOf({ ...CHOKER, skill }, { party, typed: { die: "7", contest } }, ruleset);
      expect([view.errors.size, view.attempt.blocked, view.result.total], `${skill} ${contest}`).toEqual([
        0,
        undefined,
        17,
      ]);
    }
  }
});

test("where the creature is a DC, each row can ask what would help", () => {
  const asksIn = (ruleset) => {
    const skill = ruleset.skill("hide");
    return viewOf({ ...CHOKER, skill: skill.id }, { party }, ruleset).contest.roll.rows.map(
      ({ next }) => next.asked?.who,
    );
  };
  expect(asksIn(knownLands)).toEqual(["Isa", "Ash"]);
  expect(asksIn(srd35)).toEqual([undefined, undefined]);
});
