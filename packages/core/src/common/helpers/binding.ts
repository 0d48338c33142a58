import { flag, type OtherSide } from "../../engine/authoring.ts";
import { toName } from "../../engine/names.ts";
import { SYNERGY_RANKS } from "../../engine/terms.ts";

export const ropeInputs = {
  silkRope: flag("Silk rope", { personal: true, upToCharacter: true }),
  animatedRope: flag("Own animate rope spell"),
};

export const ROPE_BONUSES = [
  { input: "silkRope", value: 2, type: "circumstance" },
  { input: "animatedRope", value: 2, type: "circumstance" },
] as const;

export const BINDERS_EDGE = { id: "binding", label: "Binding is easier than escaping", value: 10 };

/** The 5 ranks that the other side of a binding may have, which a bare `opponentBonus` leaves out. */
export const OPPONENT_SYNERGY = { input: "opponentSynergy", value: 2, type: "synergy" } as const;

/** The other side of a binding, whose ranks in `skillId` settle `opponentSynergy`. */
export const answeredWithSynergy = (answeredBy: string, skillId: string): OtherSide => ({
  answeredBy,
  countedHere: [`synergy-${skillId}`],
  implies: {
    opponentSynergy({ ranksIn }) {
      const ranks = ranksIn(skillId);
      if (ranks !== undefined) return { value: ranks >= SYNERGY_RANKS };
      return { value: false, assumes: [`under ${SYNERGY_RANKS} ranks in ${toName(skillId)}`] };
    },
  },
});
