import { check } from "@skillwright/core";
import { toKebabCase } from "@skillwright/core/internal";
import { expect } from "chai";
import { allText, bars, find, openPanel, partText, show } from "../../testing/fixture.ts";
import { RULESETS } from "../../testing/rulesets.ts";

const ACTOR = { bonus: 9, classes: { rogue: 3 } };

const markup = (ruleset, skill, task, more = "") =>
  `<skill-check ruleset="${ruleset.id}" skill="${skill.id}" task="${task.id}" bonus="9" classes="rogue 3" ${more}></skill-check>`;

/** A form asks for a price or a score, where the core can do without. */
const askedBy = ({ inputs, example }) =>
  Object.entries(inputs).flatMap(([name, input]) => (input.mustAsk ? [[name, input.default ?? example[name]]] : []));

const attributesOf = (entries) => entries.map(([name, value]) => `${toKebabCase(name)}="${value}"`).join(" ");

const tasksOf = ({ skills }) => skills.flatMap((skill) => skill.tasks.map((task) => [skill, task]));

for (const ruleset of RULESETS) {
  describe(`every task of ${ruleset.id}`, () => {
    it("has the core's odds before a roll, and the core's outcome after", async () => {
      for (const [skill, task] of tasksOf(ruleset)) {
        const attempt = check(task, Object.fromEntries(askedBy(task)), ACTOR);
        const widget = await show(markup(ruleset, skill, task, attributesOf(askedBy(task))));
        const ruling = attempt.blocked ?? attempt.automatic;
        if (ruling) {
          expect(partText(widget, "answer"), task.id).to.include(ruling.reason).and.include(ruling.cite);
          continue;
        }
        const { success } = attempt.odds();
        const before = partText(widget, "answer");
        if (success === undefined) expect(before, task.id).to.include(attempt.resolve({ die: 10 }).outcome.text);
        else expect(parseFloat(before), task.id).to.be.closeTo(success * 100, 0.501);
        if (attempt.dc && success !== undefined)
          expect(before, task.id).to.include(`DC ${attempt.dc.total}`.replace("-", "−"));
        const chances = bars(widget).map(parseFloat);
        expect(
          chances.reduce((sum, chance) => sum + chance),
          task.id,
        ).to.be.closeTo(100, chances.length / 2);
        await openPanel(widget, "rule");
        for (const words of [task.summary, attempt.time.text, attempt.retry.text])
          expect(partText(widget, "rule"), task.id).to.include(words);
        expect(partText(widget, "card").includes("The DM rolls this in secret"), task.id).to.equal(
          Boolean(attempt.secret),
        );

        Object.assign(widget, { die: 13, opponentDie: 7 });
        await widget.updateComplete;
        const { outcome, total } = attempt.resolve({ die: 13, opponentDie: 7 });
        expect(find(widget, "strong").textContent, task.id).to.equal(outcome.text);
        expect(partText(widget, "answer"), task.id).to.include(`= ${total}`.replace("-", "−"));
      }
    });

    // If a concealed widget is the same whether the task is trivial or hopeless, it cannot leak which it is.
    it("looks the same under conceal, however hard it is", async () => {
      for (const [skill, task] of tasksOf(ruleset).filter(
        ([, each]) => each.dc.length > 0 || each.inputs.opponentBonus,
      )) {
        const [easy, hard] = [-20, 20].map((situationalModifier) => check(task, { situationalModifier }, ACTOR));
        // With no DC to raise, a hardship comes off the roll, which the player does see.
        if (easy.bonus.total !== hard.bonus.total) continue;
        const widget = await show(
          markup(ruleset, skill, task, 'conceal die="13" opponent-die="7" situational-modifier="-20"'),
        );
        await Promise.all(["rule", "options", "breakdown"].map((part) => openPanel(widget, part)));
        const whenEasy = [allText(widget), widget.shadowRoot.innerHTML];
        widget.situationalModifier = 20;
        await widget.updateComplete;
        expect(allText(widget), task.id).to.equal(whenEasy[0]);
        expect(widget.shadowRoot.innerHTML, task.id).to.equal(whenEasy[1]);
        if (!easy.blocked) expect(whenEasy[0], task.id).to.not.match(/DC \d+\b(?! higher)|\d%/);
      }
    });
  });
}
