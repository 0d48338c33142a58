import * as concentrating from "../common/concentration.ts";
import {
  ACTION_FIELDS,
  ACTION_INPUTS,
  ACTION_OUTCOMES,
  type ActionOutcome,
  actedDefensively,
  COMBAT_CASTING,
  FOR_A_SPELL,
  grappledSpellInputs,
  keptOrLost,
  POWERS,
  STILL_UNDER_STRESS,
} from "../common/concentration-actions.ts";
import {
  choice,
  defineSkill,
  FULL_ROUND,
  flag,
  freeRetry,
  NO_ACTION,
  passOrFail,
  type Rule,
  type Situation,
  type TermSpec,
  task,
} from "../engine/authoring.ts";
import { plainCheck } from "../engine/general-tasks.ts";
import { powerLevel } from "./helpers/power-level.ts";
import { rules } from "./rules.ts";

const PSIONIC = "3.5 SRD, Psionic Skills";

const expendFocus = flag("Expend psionic focus", { hint: "The die counts as 15." });
const fixedDie = ({ inputs }: Situation): number | undefined => (inputs.expendFocus ? 15 : undefined);

const actionInputs = { ...ACTION_INPUTS, expendFocus };
type Acting = typeof actionInputs;

const COMBAT_FEATS: TermSpec<Acting>[] = [
  COMBAT_CASTING,
  {
    feat: "combat-manifestation",
    value: 4,
    condition: "for a power or a psi-like ability",
    when: ({ inputs }) => POWERS.includes(inputs.action),
    cite: PSIONIC,
  },
];

const LEVEL_OF_ABILITY: Rule<Acting> = {
  when: ({ inputs }) => inputs.action.endsWith("ability"),
  reason: "The ability's level is added to the DC, as a spell's or a power's would be.",
};

const UNDER_STRESS = {
  involves: concentrating.WHILE_CASTING,
  fixedDie,
  combat: true,
  time: NO_ACTION,
  retry: concentrating.RETRY,
  fields: ACTION_FIELDS,
};

const header = {
  id: "concentration",
  ability: "con",
  inAGroup: "each-alone",
  checkRetry: concentrating.RETRY,
} as const;
const againstSetDc = plainCheck(header);

export const { skill, defensive, distracted, grappling, gainFocus, hideDisplay } = defineSkill(
  rules,
  { ...header, gaps: ["The sources do not say whether a power is lost when its display cannot be hidden."] },
  {
    defensive: task({
      name: "Cast or act defensively",
      summary:
        "A check lets you use a spell, a power, a spell-like or psi-like ability, or a skill without drawing attacks of opportunity. The DC is 15 plus the level of any spell or power. If you fail, the action is wasted and the spell is lost.",
      keywords: "attack of opportunity spell manifest power melee",
      inputs: actionInputs,
      main: ["action", "spellLevel"],
      dc: [15, { input: "spellLevel" }],
      bonus: COMBAT_FEATS,
      notes: [STILL_UNDER_STRESS],
      ...UNDER_STRESS,
      outcomes: ACTION_OUTCOMES,
      outcome: actedDefensively,
    }),

    distracted: task({
      name: "Concentrate despite a distraction",
      summary:
        "When you are hurt in mid-action, the DC is 10 plus the damage plus the level of any spell or power. Rough motion, weather and hostile magic have DCs of their own. If you fail, the action is wasted and a spell being cast is lost.",
      keywords: "damage injury motion mount ship weather entangled cast manifest",
      inputs: {
        ...concentrating.distractionInputs,
        ...actionInputs,
        stage: choice(
          "Stage",
          { casting: "Casting or manifesting it", maintaining: "Keeping it going", directing: "Directing it" },
          { onlyIf: { action: ["spell", "power"] } },
        ),
      },
      main: ["distraction", "damage", "saveDc", "spellLevel"],
      dc: [...concentrating.DISTRACTION_DC, { input: "spellLevel" }],
      notes: [
        { reason: "Each distraction needs its own check, and one failure is enough to spoil the action." },
        LEVEL_OF_ABILITY,
        {
          when: ({ inputs }) => inputs.action === "skill",
          reason: "As a rule, only a skill use that would provoke an attack of opportunity needs this check.",
          inPrint: true,
        },
        {
          when: ({ inputs }) => inputs.distraction === "damage",
          reason:
            "Damage counts during a long action (a casting of 1 round or more). During a shorter one, it counts from an attack of opportunity or a readied attack.",
          inPrint: true,
        },
        {
          when: ({ inputs }) => inputs.distraction.endsWith("motion"),
          reason:
            "A moving mount, a jolting wagon, a boat in rough water or a ship's hold in a storm is vigorous. A gallop, a very rough wagon ride, rapids or the deck in a storm is violent.",
          inPrint: true,
        },
        {
          when: ({ inputs }) => inputs.distraction === "entangled" && inputs.action === "spell",
          reason: "The spell's level is added even in a net or a tanglefoot bag, whose entries say only DC 15.",
        },
      ],
      ...UNDER_STRESS,
      involves: { ...UNDER_STRESS.involves, reaction: true },
      outcomes: {
        failure: "Loses concentration",
        ended: "The effect ends",
        undirected: "Cannot direct it",
        success: "Keeps concentration",
      },
      outcome(roll): ActionOutcome {
        const { action, stage } = roll.inputs;
        if (roll.success || stage === "casting") return keptOrLost(roll);
        return stage === "maintaining"
          ? { id: "ended", text: `The ${action} ends.`, disrupted: true, lost: true }
          : { id: "undirected", text: `Fails to direct the ${action}, which stays active.`, disrupted: true };
      },
    }),

    grappling: task({
      name: "Cast or act while grappling or pinned",
      summary:
        "In a grapple, the DC is 20 plus the level of any spell or power. A spell must need no gestures and at most a standard action, with its materials in hand. If you fail, it is lost.",
      keywords: "grapple held manifest",
      inputs: {
        ...actionInputs,
        ...grappledSpellInputs,
        longCasting: flag("Takes over 1 standard action", FOR_A_SPELL),
      },
      main: ["action", "spellLevel", "somatic"],
      dc: [20, { input: "spellLevel" }],
      bonus: COMBAT_FEATS,
      blocked: [
        ...concentrating.GRAPPLING_BANS,
        {
          when: ({ inputs }) => inputs.longCasting,
          reason: "A spell cast in a grapple can take 1 standard action at most.",
          cite: "3.5 SRD, Grapple",
        },
      ],
      notes: [LEVEL_OF_ABILITY],
      ...UNDER_STRESS,
      outcomes: ACTION_OUTCOMES,
      outcome: keptOrLost,
    }),

    gainFocus: task({
      name: "Gain psionic focus",
      summary:
        "With at least 1 power point left, a full round of meditation and a DC 20 check make you focused. You can later spend that focus to count a Concentration die as 15.",
      keywords: "meditate",
      cite: PSIONIC,
      inputs: { hasPowerPoints: flag("Has a power point left", { default: true }) },
      dc: [20],
      blocked: [
        { when: ({ inputs }) => !inputs.hasPowerPoints, reason: "Psionic focus needs at least 1 power point." },
      ],
      notes: [{ reason: "Meditating provokes attacks of opportunity." }],
      time: FULL_ROUND,
      retry: freeRetry(),
      outcomes: { failure: "Not focused", success: "Focused" },
      outcome: passOrFail(
        "Is focused until the focus is expended, or until sleep, an elan's trance, unconsciousness or running out of power points.",
        "Does not become focused.",
      ),
    }),

    hideDisplay: task({
      name: "Manifest a power without its display",
      summary: "You can keep a power's telltale signs from showing, on a DC of 15 plus its level.",
      keywords: "conceal suppress psionic",
      cite: PSIONIC,
      inputs: { powerLevel, expendFocus },
      dc: [15, { input: "powerLevel" }],
      notes: [{ reason: "The power's level counts once. The DM decides whether a failure also loses the power." }],
      fixedDie,
      time: NO_ACTION,
      retry: concentrating.RETRY,
      outcomes: { failure: "Display shows", success: "Display hidden" },
      outcome: passOrFail("Manifests the power with no display.", "Fails to hide the display."),
    }),

    // Focus can be expended on a check against the DM's DC too.
    check: { ...againstSetDc, inputs: { ...againstSetDc.inputs, expendFocus }, fixedDie },
  },
);
