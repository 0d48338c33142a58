import {
  DEVICE_FIELDS,
  DEVICE_OUTCOMES,
  disabling,
  GOING_WRONG,
  goalOf,
  leaveNoTrace,
  NO_TRACE,
  RETRY,
  TIMES,
  tampering,
} from "../common/disable-device.ts";
import { needsTools, tools } from "../common/helpers/thieves-tools.ts";
import { defineSkill, flag, number, type OutcomeSpec, type Roll, type Standing, task } from "../engine/authoring.ts";
import { FACES } from "../engine/dice.ts";
import { rules } from "./rules.ts";

const BYPASS_MARGIN = 10;
const FIELDS = { ...DEVICE_FIELDS, canBypass: false };

const classUnknown = ({ character }: Standing): boolean => character.classes.size === 0;

function disarming(roll: Standing & Pick<Roll, "success" | "margin">): OutcomeSpec<typeof FIELDS> {
  const outcome = tampering(roll, "trap");
  if (roll.margin < BYPASS_MARGIN || !(roll.character.level("rogue") || classUnknown(roll))) return outcome;
  const text = "Works out the trap, and can disarm it or lead the party past while it stays armed.";
  return { ...outcome, id: "bypass", text, canBypass: true };
}

export const { skill, disable, magicTrap } = defineSkill(
  rules,
  {
    id: "disable-device",
    ability: "int",
    trainedOnly: true,
    modifiers: [{ feat: "nimble-fingers", value: 2 }],
    everyTask: needsTools("3.5 SRD, Thieves' Tools"),
    checkRetry: RETRY,
    checkMishap: GOING_WRONG,
    references: [
      {
        name: "Beating a trap with no check",
        columns: ["Trap", "Method"],
        rows: [
          ["Ranged", "Break the mechanism, or plug its holes until its shots can break through."],
          [
            "Melee",
            "Break the mechanism or block the weapons. Doing nothing but watch it first fire gives a +4 dodge bonus against it for 1 minute.",
          ],
          ["Pit", "A check only ruins the lid. Fill or bridge the pit by hand, and break its spikes like daggers."],
          ["Magic", "A targeted dispel magic that beats the maker's level stops it for 1d4 rounds."],
        ],
      },
    ],
  },
  {
    disable: task({
      ...disabling,
      summary:
        "The DC runs from 10 for a simple device to 25 for the most complex, and is 5 higher to leave no trace. Miss by 5 or more and a trap goes off, or your sabotage only seems to work. With 10 points to spare, a rogue can slip past a trap and leave it armed.",
      reads: ["classes"],
      notes: [
        {
          when: (setup) => goalOf(setup) === "trap" && classUnknown(setup),
          reason: "Only a rogue can bypass a trap. No class was given, so this assumes one.",
          assumes: ({ bonus, dc }) => (FACES + bonus - dc >= BYPASS_MARGIN ? "a rogue" : undefined),
          goesByDc: true,
        },
      ],
      fields: FIELDS,
      outcomes: { ...DEVICE_OUTCOMES, bypass: "Can bypass it" },
      outcome: (roll) => (goalOf(roll) === "trap" ? disarming(roll) : tampering(roll, goalOf(roll))),
    }),

    magicTrap: task({
      name: "Disarm a magic trap",
      summary:
        "Only a rogue can try, and the DC is 25 plus the trap's spell level. Miss by 5 or more and it goes off. Beat the DC by 10 and you can slip past while leaving it armed.",
      example: { tools: "masterwork" },
      keywords: "glyph of warding symbol fire trap teleportation circle explosive runes",
      inputs: {
        spellLevel: number("Spell level", { keywords: "level", max: 9, default: 1 }),
        tools,
        leaveNoTrace,
        spikeSpell: flag("Spike growth or spike stones"),
      },
      dc: [25, { input: "spellLevel" }, NO_TRACE],
      needs: [{ classes: ["rogue"], reason: "Only a rogue can disarm a magic trap." }],
      blocked: [
        { when: ({ inputs }) => inputs.spikeSpell, reason: "Spike growth and spike stones cannot be disarmed." },
      ],
      notes: [{ reason: "The book gives no time for a magic trap, so it takes as long as a complex one." }],
      secret: true,
      time: TIMES.wicked,
      retry: RETRY,
      fields: FIELDS,
      outcomes: { sprung: "Sets it off", failure: "No effect", success: "Disables it", bypass: "Can bypass it" },
      outcome: disarming,
    }),
  },
);
