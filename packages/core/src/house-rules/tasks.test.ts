import { describe, expect, test } from "vitest";
import { check, describeInputs, readInput } from "../index.ts";
import { RULESETS, situationsOf, TRAINED } from "../testing/every-task.ts";
import { bonusOf, dcOf, outcomeAt } from "../testing/helpers.ts";
import { HEADER, house, problemOf, problemsIn, samplesIn } from "../testing/house-rules.ts";

const changed = (id, entry, more = {}) => house({ tasks: { [id]: entry }, ...more }).task(id);
const refused = (id, entry, more = {}) => problemOf({ tasks: { [id]: entry }, ...more });
const KNOWN_LANDS = { extends: "known-lands" };

describe("terms", () => {
  test("a number is the base DC, and its line cites the file", () => {
    expect(check(changed("tumble.past", { dc: 20 }), { earlierFoes: 1 }).dc.lines).toMatchObject([
      { label: "Base DC", value: 20, cite: "Greyfen, Tumble" },
      { value: 2, cite: "3.5 SRD, Tumble" },
    ]);
  });

  test("are changed, removed and added", () => {
    const dc = {
      earlierFoes: { input: "Earlier Foes", value: 3, per: 2 },
      sloped: null,
      dark: { label: "Dark", value: 1 },
    };
    expect(dcOf(changed("tumble.past", { dc }), { earlierFoes: 5, sloped: true })).toBe(15 + 6 + 1);
  });

  test("can hang on inputs and on the character", () => {
    const icy = { label: "Icy slope", value: -4, when: { sloped: true, slipperiness: ["light", "severe"] } };
    const past = changed("tumble.past", { bonus: { icy, monk: { label: "Monk", value: 1, class: "Monk" } } });
    expect(bonusOf(past, { sloped: true, slipperiness: "light" }, { bonus: 0 })).toBe(-4);
    expect(bonusOf(past, { sloped: true }, { bonus: 0, classes: { monk: 1 } })).toBe(1);
  });

  test("join the opponent's total", () => {
    const sneak = changed("move-silently.sneak", { opponent: { alert: { label: "Alert", value: 2 } } });
    expect(check(sneak, { opponentBonus: 3 }).opponent.total).toBe(5);
  });

  test("a bare number for a term that counts an input is refused, with both things it could mean", () => {
    const problem = refused("tumble.past", { dc: { "earlier-foes": 3 } });
    expect(problem.message).toMatch(/counts the input "earlierFoes"/);
    const dcs = samplesIn(problem).map((term) =>
      dcOf(changed("tumble.past", { dc: { "earlier-foes": term } }), { earlierFoes: 2 }),
    );
    expect(dcs).toEqual([21, 18]);
  });

  test("a bare number for a term with a condition is refused, with the way to keep it", () => {
    const problem = refused("climb.catch-self", { dc: { wall: 15 } });
    expect(problem.message).toMatch(/applies only sometimes/);
    const task = changed("climb.catch-self", { dc: { wall: samplesIn(problem)[0] } });
    expect([false, true].map((sloped) => dcOf(task, { surface: "pitons", sloped }))).toEqual([30, 25]);
  });

  test("a bare DC for a task whose DC is a table is refused, with both things it could mean", () => {
    const entries = samplesIn(refused("open-lock.open", { dc: 22 }));
    expect(entries.map((entry) => dcOf(changed("open-lock.open", entry), { lock: "good" }))).toEqual([30, 22]);
  });

  test("a bare DC for a save score is refused, with the way to fix it", () => {
    const [entry] = samplesIn(refused("tumble.past", { dc: 20 }, KNOWN_LANDS));
    expect(dcOf(changed("tumble.past", entry, KNOWN_LANDS), { reflexBonus: 5 })).toBe(20);
  });

  test.each([
    ["tumble.past", { dc: { bsae: 20 } }, /Did you mean "base"/],
    ["tumble.past", { dc: { bsae: { value: 20 } } }, /Did you mean "base"/],
    ["tumble.past", { dc: { fog: null } }, /not a term in the DC/],
    ["tumble.past", { dc: { foes: { input: "earlierFoes" } } }, /count it twice/],
    ["tumble.past", { dc: { fog: { input: "foggy", value: 2 } } }, /not an input of this task/],
    ["tumble.past", { dc: { fog: { label: "Fog" } } }, /needs a "value"/],
    ["tumble.past", { dc: { fog: { label: "Fog", value: 1, per: 2 } } }, /"per" needs/],
    ["tumble.past", { dc: { fog: { label: "Fog", value: 1, feat: "Rnu" } } }, /not a feat/],
    ["tumble.past", { dc: { fog: { label: "Fog", value: 1, when: "unchanged" } } }, /no condition to keep/],
    ["tumble.past", { dc: { fog: { label: "Fog", value: 1, when: { earlierFoes: "two" } } } }, /is a number/],
    ["tumble.past", { dc: { fog: { label: "Fog", value: 1, when: { obstruction: "lihgt" } } } }, /mean "light"/],
    ["tumble.past", { opponent: {} }, /Nobody opposes/],
    ["listen.hear", { dc: { "distance-feet": { input: "distanceFeet", value: 2 } } }, /"per": 10/],
    ["open-lock.open", { dc: { lock: { input: "lock", value: 20 } } }, /multiply each row/],
    ["tumble.aid", { dc: { base: null } }, /no DC/],
    ["move-silently.sneak", { dc: 15 }, /against an opponent/],
    ["ability.check", { dc: 15 }, /cannot be changed/],
  ])("%s refuses %j", (id, entry, message) => expect(refused(id, entry).message).toMatch(message));
});

describe("rows", () => {
  test("are changed, removed and added", () => {
    const lock = { Good: 28, amazing: null, dwarven: { label: "Dwarven lock", value: 45 } };
    const open = changed("open-lock.open", { rows: { lock } });
    expect(open.inputs.lock.rows.map(({ value }) => value)).toEqual([20, 25, 28, 45]);
    const cites = ["average", "good"].map((row) => check(open, { lock: row }).dc.lines[0].cite);
    expect(cites).toEqual(["3.5 SRD, Open Lock", "Greyfen, Open Lock"]);
  });

  test("under a skill, reach each of its tasks", () => {
    const rules = house({ skills: { Climb: { rows: { surface: { pitons: 12 } } } } });
    expect(["climb.climb", "climb.hold-on"].map((id) => dcOf(rules.task(id), { surface: "pitons" }))).toEqual([12, 12]);
  });

  test("give a number input named choices, and it still takes a number", () => {
    const past = changed("tumble.past", { rows: { situationalModifier: { "Thick fog": 4 } } });
    const situationalModifier = readInput(past, "situationalModifier", "thick fog");
    expect(check(past, { situationalModifier }).dc.lines[1]).toEqual({
      label: "Situation: Thick fog",
      value: 4,
      cite: "Greyfen, Tumble",
    });
    expect(dcOf(past, { situationalModifier: 1 })).toBe(16);
  });

  test.each([
    ["open-lock.open", { lock: { god: 28 } }, /Did you mean "good"/],
    ["open-lock.open", { lock: { "Good lock": { label: "Good lock", value: 28 } } }, /Did you mean "good"/],
    ["open-lock.open", { lock: { "very-simple": null, average: null, good: null, amazing: null } }, /at least one/],
    ["open-lock.open", { lok: { good: 28 } }, /Did you mean "lock"/],
    ["jump.leap", { kind: { pole: { label: "With a pole", value: 0 } } }, /outcomes would not know "pole"/],
    ["jump.leap", { kind: { running: 5 } }, /would do nothing/],
    ["tumble.past", { sloped: { steep: 4 } }, /on or off/],
    ["tumble.past", { earlierFoes: { horde: 99 } }, /from 0 to 50/],
    ["tumble.past", { earlierFoes: { 3: 4 } }, /pass for a number/],
  ])("%s refuses %j", (id, rows, message) => expect(refused(id, { rows }).message).toMatch(message));

  test.each(RULESETS)(
    "in $id, a new row is refused or works in every situation",
    (base) => {
      const row = { extra: { label: "Extra", value: 3 } };
      const tables = base.skills
        .flatMap(({ tasks }) => tasks)
        .map((task) => {
          const names = Object.keys(task.inputs).filter((name) => task.inputs[name].kind === "choice");
          return [task.id, { rows: Object.fromEntries(names.map((name) => [name, row])) }];
        });
      const file = { ...HEADER, extends: base.id, tasks: Object.fromEntries(tables) };
      for (const { path } of problemsIn(file)) delete file.tasks[path[1]].rows[path[3]];
      const ruleset = house(file);
      const faults = Object.entries(file.tasks).flatMap(([id, { rows }]) => {
        const task = ruleset.task(id);
        const names = Object.keys(rows).filter((name) => name !== "conditions");
        return names.flatMap((name) =>
          situationsOf(task).flatMap((inputs) => {
            const attempt = check(task, { ...inputs, [name]: "extra" }, TRAINED);
            const outcomes = [1, 20].map((die) =>
              Object.values(attempt.resolve({ die, opponentDie: 9 }).outcome).map(String),
            );
            return /undefined|NaN/.test([outcomes, attempt.notes, attempt.time.text, attempt.dc?.total ?? 0].join())
              ? `${id} ${name}`
              : [];
          }),
        );
      });
      expect([...new Set(faults)]).toEqual([]);
    },
    60_000,
  );
});

describe("results, time and retry", () => {
  test("results follow the margin", () => {
    const results = { Success: "Slips by.", "success by 10": "Dances by.", "Fails by 5 or more": "Falls prone." };
    const past = changed("tumble.past", { results });
    expect([10, 11, 15, 24, 25].map((total) => outcomeAt(past, {}, total).id)).toEqual([
      "failure-by-5",
      "failure",
      "success",
      "success",
      "success-by-10",
    ]);
    expect(outcomeAt(past, {}, 10).text).toBe("Falls prone.");
    expect(check(past).notes).toContain("Greyfen sets the results.");
  });

  test("results need something to beat, and a name that says the margin", () => {
    expect(refused("jump.leap", { results: { success: "Flies." } }, { extends: "srd30" }).message).toMatch(/no margin/);
    expect(refused("tumble.past", { results: { "-5": "Falls." } }).suggestion).toBe("failure by 5");
  });

  test.each([
    ["Move action", { text: "A move action", rounds: 0.5 }],
    ["a full-round action", { text: "A full-round action", rounds: 1 }],
    ["10 minutes", { text: "10 minutes", rounds: 100 }],
    ["an hour", { text: "1 hour", rounds: 600 }],
    ["1d4 hours", { text: "1d4 hours" }],
  ])("the time %s", (time, expected) => expect(check(changed("open-lock.open", { time })).time).toEqual(expected));

  test("a costly retry forbids taking 20", () => {
    const attempt = check(
      changed("open-lock.open", { retry: "costly", secret: true, notes: "Picks break." }),
      {},
      TRAINED,
    );
    expect(attempt.take(20).blocked.reason).toMatch(/failure has a cost/);
    expect(attempt).toMatchObject({ secret: true, notes: expect.arrayContaining(["Picks break."]) });
  });
});

describe("new tasks", () => {
  const added = (entry, more) => house({ newTasks: { "Swim.steer": entry }, ...more }).task("swim.steer");
  const notAdded = (entry) => problemOf({ newTasks: { "swim.steer": entry } }).message;

  test("have inputs, a DC, a time, a retry rule and results", () => {
    const steer = added({
      name: "Steer a raft",
      inputs: {
        River: { kind: "choice", rows: { Calm: 5, Rapids: 15 }, default: "Rapids" },
        "Cargo pounds": { kind: "number", label: "Cargo", unit: "lb", max: 5000 },
        dark: { kind: "flag" },
      },
      dc: { river: { input: "river" }, cargo: { input: "cargoPounds", per: 100 } },
      bonus: { dark: { input: "dark", value: -2 } },
      time: "1 minute",
      retry: "free",
      results: { "failure by 5": "Capsizes." },
    });
    const attempt = check(steer, { cargoPounds: 250, dark: true }, { bonus: 3 });
    expect(describeInputs(steer).slice(0, 3)).toMatchObject(
      ["River", "Cargo", "Dark"].map((label) => ({ label, main: true })),
    );
    expect(attempt.dc).toMatchObject({ total: 17, lines: [{ cite: "Greyfen, Swim" }, { cite: "Greyfen, Swim" }] });
    expect(attempt.odds().outcomes.map(({ outcome, chance }) => [outcome.text, chance])).toEqual([
      ["Capsizes.", 0.55],
      ["Fails.", 0.2],
      ["Succeeds.", 0.25],
    ]);
    expect(attempt.take(20).time.text).toBe("20 minutes");
  });

  test("can have an opponent, under an old name, who does not roll where players roll all the dice", () => {
    expect(check(added({ against: "Spot" }), { opponentBonus: 4 }).opponent.total).toBe(4);
    const steer = added({ against: "Spot" }, KNOWN_LANDS);
    expect(steer.inputs.opponentBonus.label).toBe("Opponent's Perception bonus");
    expect(dcOf(steer, { opponentBonus: 4 })).toBe(14);
  });

  const flagNamed = (name) => ({
    inputs: { [name]: { kind: "flag" } },
    dc: { base: 5, more: { input: name, value: 1 } },
  });

  test.each([
    [{}, /something to beat/],
    [{ dc: 10, against: "Swim" }, /not a DC/],
    [{ against: "Swm" }, /Did you mean "swim"/],
    [{ inputs: { fog: { kind: "flag" } }, dc: { fog: { input: "fog", value: 5 } } }, /no DC at times/],
    [{ inputs: { fog: { kind: "flag" } }, dc: 10 }, /No term counts "fog"/],
    [{ inputs: { sea: { kind: "choice" } }, dc: { sea: { input: "sea" } } }, /needs "rows"/],
    [{ inputs: { oars: { kind: "number", max: 4, default: 5 } }, dc: { oars: { input: "oars" } } }, /from 0 to 4/],
    [flagNamed("size"), /field of the character/],
    [flagNamed("Height inches"), /field of the character/],
    [flagNamed("title"), /web pages/],
    [flagNamed("onclick"), /web pages/],
    [flagNamed("constructor"), /web pages/],
    [flagNamed("locked"), /widget's own/],
    [flagNamed("threatened"), /already has it/],
  ])("refuse %j", (entry, message) => expect(notAdded(entry)).toMatch(message));

  test.each([
    ["steer", /a skill, a dot and a verb/],
    ["tumble.past", /already a task/],
    ["speak-language.mime", /never rolled/],
  ])("cannot be called %s", (id, message) =>
    expect(problemOf({ newTasks: { [id]: { dc: 5 } } }).message).toMatch(message),
  );
});

describe("switches", () => {
  test("natural rolls decide a check, or add to it", () => {
    const past = house({ natural1: "fails", natural20: 10 }).task("tumble.past");
    expect(check(past, {}, { bonus: 30 }).odds().success).toBe(0.95);
    expect(check(past, {}, { bonus: 0 }).resolve({ die: 20 })).toMatchObject({
      total: 30,
      steps: [{ cite: "Greyfen" }],
    });
  });

  test("players can roll all the dice, or stop doing so", () => {
    const dcUnder = (file) => dcOf(house(file).task("move-silently.sneak"), { opponentBonus: 3 });
    expect(dcUnder({ playersRoll: true })).toBe(13);
    expect(dcUnder({ ...KNOWN_LANDS, playersRoll: false })).toBeUndefined();
  });

  test("the save-score base is no longer assumed, and needs a ruleset with save scores", () => {
    const attempt = check(house({ ...KNOWN_LANDS, saveScoreBase: 11 }).task("tumble.past"), { reflexBonus: 4 });
    expect(attempt.dc).toMatchObject({ total: 15, lines: [{ label: "Save score base", cite: "Greyfen" }, {}] });
    expect(attempt.dc.lines[0].assumed).toBeUndefined();
    expect(problemOf({ saveScoreBase: 11 }).message).toMatch(/would do nothing/);
  });
});
