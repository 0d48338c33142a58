import type { Attempt } from "@skillwright/core";
import { numeral, percent } from "../base/format.ts";
import type { Touches } from "./calculator.ts";
import { headline } from "./headline.ts";
import { bars } from "./odds-chart.ts";

const TRIES = [1, 3, 5, 10];

const roundsFor = ({ time, retry }: Attempt, tries: number): string => {
  const rounds = (time.rounds as number) + (tries - 1) * (retry.rounds ?? (time.rounds as number));
  return `${numeral(rounds)} ${rounds === 1 ? "round" : "rounds"}`;
};

const canRepeat = ({ retry, time, dc, opponent }: Attempt): boolean =>
  retry.kind === "free" && Boolean(time.rounds && dc && !opponent);

/** Where failure costs only time, the question is how long it takes. */
export const repeatedTries = (succeeds: string): Touches => ({
  headline(view, attempt) {
    const { success = 0 } = attempt.odds();
    if (!canRepeat(attempt)) return undefined;
    const detail = `${percent(success)} chance each try. ${headline(view, attempt)[1]}`;
    if (success === 0) return ["Out of reach, even on a 20", detail];
    const typical = Math.max(1, Math.ceil(Math.log(0.5) / Math.log(1 - success) - 1e-9));
    return [
      `${success < 1 ? `Usually ${succeeds.toLowerCase()} within` : `${succeeds} in`} ${roundsFor(attempt, typical)}`,
      detail,
    ];
  },

  figure(view, attempt) {
    const { success = 0 } = attempt.odds();
    if (!canRepeat(attempt) || success % 1 === 0) return undefined;
    const take = attempt.take(20);
    return bars(view, [
      ...TRIES.map((tries) => ({
        label: `Within ${roundsFor(attempt, tries)}`,
        chance: 1 - (1 - success) ** tries,
        good: true,
      })),
      ...(take.blocked ? [] : [{ label: `Taking 20, in ${take.time.text}`, chance: Number(take.success), good: true }]),
    ]);
  },
});
