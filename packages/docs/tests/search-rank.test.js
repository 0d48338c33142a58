import { srd30 } from "@skillwright/core/srd30";
import { srd35 } from "@skillwright/core/srd35";
import { describe, expect, test } from "vitest";
import { rank } from "../client/search/rank.ts";
import { GENERAL_RULES } from "../lib/general-rules.ts";

const idOf = ({ rule, skill, asked }) => (rule ? `#${rule.id}` : (skill ?? asked.task).id);
const idsFor = (ruleset, query) => rank(ruleset, query).matches.map(idOf);

describe.each([srd30, srd35])("$id", (ruleset) => {
  test.each([
    ["check for traps", "search.trap"],
    ["spot a trap", "search.trap"],
    ["remove a trap", "disable-device.disable"],
    ["is he lying", "sense-motive.detect-lie"],
    ["hear through the wall", "listen.hear"],
    ["break down a wall", "ability.break"],
    ["smash a chest", "ability.break"],
    ["forge a sword", "craft.make"],
    ["learn a language", "speak-language"],
    ["climb +5", "climb"],
    ["first aid", "heal.first-aid"],
    ["make friends", "diplomacy.influence"],
    ["untie myself", "escape-artist.escape-ropes"],
    ["is she under a spell", "sense-motive.sense-enchantment"],
    ["search the wall", "search"],
    ["can I take 10", "#taking-10"],
    ["taking ten while threatened", "#taking-10"],
    ["take20", "#taking-20"],
    ["skills I can use untrained", "#training"],
    ["aid another", "#aid-another"],
    ["synergy", "#synergy"],
    ["armour check penalty", "#armor-check-penalty"],
    ["who wins a tie", "#opposed-checks"],
    ["natural 20", "#the-check"],
  ])("%s is %s first", (query, id) => {
    expect(idsFor(ruleset, query)[0]).toBe(id);
  });

  test("each general rule is found by its own name", () => {
    const named = GENERAL_RULES.filter(({ id }) => id !== "the-check");
    expect(named.map(({ name }) => idsFor(ruleset, name)[0])).toEqual(named.map(({ id }) => `#${id}`));
  });

  test.each([
    ["take 20 on a good lock", "open-lock.open", "#taking-20"],
    ["pick a good lock +10 take 20", "open-lock.open", "#taking-20"],
    ["can I use spellcraft untrained", "spellcraft", "#training"],
    ["help someone climb", "climb.aid", "#aid-another"],
  ])("%s is the skill's, and then the general rule", (query, ...ids) => {
    expect(idsFor(ruleset, query).slice(0, 2)).toEqual(ids);
  });

  test("a skill that another ruleset has merged is this one's own skills first", () => {
    expect(idsFor(ruleset, "perception")).toEqual(["listen", "spot", "perception"]);
  });

  test.each(["start a fire", "lift a gate"])("%s is no more than a guess", (query) => {
    expect(rank(ruleset, query).isUnderstood).toBe(false);
  });
});

test.each([
  [srd30, "hold my breath", "swim.hold-breath", "srd35"],
  [srd30, "frisk the prisoner", "search.frisk", "srd35"],
  [srd35, "scry on the wizard", "scry.spy", "srd30"],
  // Each of these has the rule itself, under another name.
  [srd30, "use a wand", "use-magic-device.emulate-spell-ability", "srd30"],
  [srd30, "track the ogre", "wilderness-lore.follow-tracks", "srd30"],
  [srd35, "make acid", "craft.make", "srd35"],
])("another edition leads only with a rule of its own (%#)", (ruleset, query, id, rulesetId) => {
  const [first] = rank(ruleset, query).matches;
  expect([idOf(first), first.ruleset.id]).toEqual([id, rulesetId]);
});
