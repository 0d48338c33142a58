import {
  choice,
  costlyRetry,
  DM_SETS_TIME,
  flag,
  freeRetry,
  noRetry,
  number,
  passOrFail,
  task,
} from "../engine/authoring.ts";
import { IDENTIFY_OUTCOMES, identifies, perceived, unlessPerceived } from "./helpers/identifying.ts";
import { scroll } from "./helpers/scroll.ts";
import { spellLevel } from "./helpers/spell-level.ts";

// The Spellcraft rows that both editions have. Only 3.5 gives their times.

const ONCE_A_DAY = costlyRetry("One try a day.");
const WIZARDS_ONLY = [{ classes: ["wizard"], reason: "Only a wizard can do this." }];

export const identifyCasting = task({
  name: "Identify a spell being cast",
  summary:
    "If you hear the words or see the gestures, you can name the spell on a DC of 15 plus its level. You get one try.",
  keywords: "counterspell recognize",
  involves: { reaction: true },
  inputs: { spellLevel, perceived: perceived("Sees or hears the casting") },
  dc: [15, { input: "spellLevel" }],
  blocked: unlessPerceived("The spell's words must be heard, or its gestures seen."),
  combat: true,
  time: DM_SETS_TIME,
  retry: noRetry(),
  outcomes: IDENTIFY_OUTCOMES,
  outcome: identifies("the spell"),
});

export const identifyEffect = task({
  name: "Identify a spell in effect",
  summary:
    "If you can see or detect what a spell is doing, you can name it on a DC of 20 plus its level. You get one try.",
  keywords: "active ongoing in place",
  inputs: { spellLevel, perceived: perceived("Sees or detects its effects") },
  dc: [20, { input: "spellLevel" }],
  blocked: unlessPerceived("The spell's effects must be seen or detected."),
  time: DM_SETS_TIME,
  retry: noRetry(),
  outcomes: IDENTIFY_OUTCOMES,
  outcome: identifies("the spell"),
});

export const identifyMaterial = task({
  name: "Identify material made by magic",
  summary: "You can tell which spell made or shaped a thing on a DC of 20 plus the spell's level. You get one try.",
  keywords: 'created shaped conjured "magic wall" "identify wall" "wall of iron"',
  inputs: { spellLevel },
  dc: [20, { input: "spellLevel" }],
  time: DM_SETS_TIME,
  retry: noRetry(),
  outcomes: IDENTIFY_OUTCOMES,
  outcome: identifies("the magic that made or shaped it"),
});

export const identifyAura = task({
  name: "Tell an aura's school",
  summary:
    "While using detect magic, you can tell the school of one aura in sight. The DC is 15 plus the spell's level, or 15 plus half the caster level if it comes from no spell.",
  keywords: "detect magic item",
  inputs: {
    fromSpell: flag("The aura is a spell's", { default: true }),
    spellLevel: { ...spellLevel, onlyIf: { fromSpell: [true] } },
    casterLevel: number("Caster level", {
      keywords: "CL",
      min: 1,
      max: 40,
      default: 1,
      onlyIf: { fromSpell: [false] },
    }),
    perceived: perceived("Sees the item or creature"),
  },
  dc: [15, { input: "spellLevel" }, { input: "casterLevel", label: "Half the caster level", per: 2 }],
  blocked: unlessPerceived("The item or creature must be in sight."),
  notes: [{ reason: "Needs detect magic, and one check for each item or creature." }],
  time: DM_SETS_TIME,
  retry: freeRetry("Yes, while detect magic lasts."),
  outcomes: IDENTIFY_OUTCOMES,
  outcome: identifies("the aura's school"),
});

export const identifyWard = task({
  name: "Identify a glyph or symbol",
  summary: "While using read magic, you can identify a glyph of warding on DC 13, and a symbol on DC 19.",
  keywords: "read magic warding trap",
  inputs: { ward: choice("Ward", { glyph: ["A glyph of warding", 13], symbol: ["A symbol", 19] }) },
  dc: [{ input: "ward" }],
  notes: [{ reason: "Needs read magic." }],
  time: DM_SETS_TIME,
  retry: freeRetry("Yes, while read magic lasts."),
  outcomes: IDENTIFY_OUTCOMES,
  outcome: identifies("the ward"),
});

export const decipher = task({
  name: "Decipher a written spell",
  summary: "Without read magic, making out a written spell has a DC of 20 plus its level. You get one try a day.",
  keywords: "read scroll spellbook",
  inputs: { spellLevel, scroll },
  dc: [20, { input: "spellLevel" }],
  bonus: [{ synergy: "use-magic-device", input: "scroll" }],
  notes: [{ reason: "This check is for a reader without read magic." }],
  time: DM_SETS_TIME,
  retry: ONCE_A_DAY,
  outcomes: { failure: "Cannot read it", success: "Deciphers it" },
  outcome: passOrFail("Deciphers the spell.", "Cannot make out the spell today."),
});

export const learn = task({
  name: "Learn a spell",
  summary:
    "A wizard learns a spell from a book or scroll on a DC of 15 plus its level. After a failure, that spell must wait for another rank in this skill.",
  keywords: "wizard copy spellbook scroll",
  inputs: { spellLevel },
  dc: [15, { input: "spellLevel" }],
  needs: WIZARDS_ONLY,
  solo: true,
  time: DM_SETS_TIME,
  retry: noRetry("Not for this spell, from any source, until the wizard has more ranks in Spellcraft."),
  outcomes: { failure: "Cannot learn it", success: "Learns it" },
  outcome: passOrFail("Learns the spell.", "Cannot learn this spell before gaining another rank."),
});

export const prepareBorrowed = task({
  name: "Prepare a spell from a borrowed book",
  summary:
    "A wizard can prepare a spell out of someone else's book on a DC of 15 plus its level. You get one try a day.",
  keywords: "wizard spellbook memorize",
  inputs: { spellLevel },
  dc: [15, { input: "spellLevel" }],
  needs: WIZARDS_ONLY,
  solo: true,
  time: DM_SETS_TIME,
  retry: ONCE_A_DAY,
  outcomes: { failure: "Cannot prepare it", success: "Prepares it" },
  outcome: passOrFail("Prepares the spell.", "Cannot prepare the spell from this book today."),
});
