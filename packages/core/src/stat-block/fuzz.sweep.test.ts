import fc from "fast-check";
import { expect, test } from "vitest";
import { toName } from "../engine/names.ts";
import { check, skillBonus } from "../index.ts";
import { knownLands } from "../known-lands/index.ts";
import { srd30 } from "../srd30/index.ts";
import { srd35 } from "../srd35/index.ts";
import { parseStatBlock } from "./index.ts";

const SEEDED = { seed: 35, numRuns: 2000 };

const FRAGMENTS =
  `Skills: |Skills and Feats: |Skills (ranks): |Feats: |Senses |Speed: |AC |Gear: |Armor: |Class: |Name: |Size: |Race: |Race\t|Skill\tMod\n|BAB |Ref |HD |Grapple |Skill Mastery |1d20|d8|Str |Dex |Hide |Knowledge |Perform |Skill Focus |Listen |constructor |__proto__ |male |elf |Ftr|rogue |level |Small humanoid|full plate|heavy shield|climb |swim | ranks| ft.|any one| or | and |, |; |. |: |(|)|[|]|/|=|*|+|-|—|.5|\n|\n\n|\t| `.split(
    "|",
  );

const soup = fc
  .array(
    fc.oneof(
      { arbitrary: fc.constantFrom(...FRAGMENTS), weight: 8 },
      { arbitrary: fc.integer({ min: -120, max: 220 }).map((n) => (n % 2 ? `+${Math.abs(n)}` : `${n}`)), weight: 3 },
      fc.nat().map(String),
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
    { maxLength: 60, size: "max" },
  )
  .map((parts) => parts.join(""));

function expectUsable(text, ruleset) {
  const result = parseStatBlock(text, ruleset);
  expect(JSON.parse(JSON.stringify(result))).toEqual(result);
  expect(skillBonus(ruleset.skill("hide"), result.actor).total).not.toBeNaN();
  expect(check(ruleset.skill("jump").tasks[0], {}, result.actor).bonus.total).not.toBeNaN();
}

test("any text gives plain data that the engine accepts", () => {
  fc.assert(fc.property(soup, fc.constantFrom(srd30, srd35, knownLands), expectUsable), SEEDED);
});

test("lists longer than an actor may hold are cut short", () => {
  const names = Array.from({ length: 1500 }, (_, n) => `zq${[...`${n}`].map((digit) => "abcdefghij"[digit]).join("")}`);
  const text = `Skills: ${names.join(" +1, ")} +1\nFeats: ${names.join(", ")}`;
  expectUsable(text, srd35);
  expect(parseStatBlock(text, srd35).warnings).toContain('"zqbejj +1" could not be read.');
});

test("a list gives back its totals, however it is typed and wrapped", () => {
  const entry = fc.record({
    id: fc.constantFrom(...srd35.rules.skillIds),
    total: fc.integer({ min: -20, max: 60 }),
    gap: fc.constantFrom(" ", "", ":\xa0", "\xa0"),
    minus: fc.constantFrom("-", "–", "—", "\u2212"),
    after: fc.constantFrom("", "†", "¹", " (+69 in moss, +67 at night)"),
  });
  const entries = fc.uniqueArray(entry, { selector: ({ id }) => id, minLength: 1 });
  const separators = fc.constantFrom(", ", ",", "; ", "\n", "\n- ", "\n\n", " ", " | ");
  const property = fc.property(entries, separators, fc.integer({ min: 20, max: 200 }), (list, separator, width) => {
    const typed = list.map(({ id, total, gap, minus, after }) => {
      return `${toName(id)}${gap}${total < 0 ? minus : "+"}${Math.abs(total)}${after}`;
    });
    const text = `Skills: ${typed.join(separator)}`.replace(
      new RegExp(`(?=.{${width + 1}})(.{9,${width}}) `, "g"),
      "$1\n",
    );
    const { actor, warnings } = parseStatBlock(text, srd35);
    expect(actor.totals, text).toEqual(Object.fromEntries(list.map(({ id, total }) => [id, total])));
    // With no plus anywhere, a minus that touches its name may be only a dash.
    const doubtful = text.includes("+") ? [] : list.filter(({ gap }) => !gap);
    expect(warnings, text).toEqual(doubtful.map(() => expect.stringContaining("was taken as a total")));
  });
  fc.assert(property, SEEDED);
});
