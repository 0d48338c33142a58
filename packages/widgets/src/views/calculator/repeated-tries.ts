// Where failure costs only time, the question is how long it takes.
import type { Attempt } from "@skillwright/core";
import { count, percent } from "@skillwright/core/internal";
import { beforeRoll } from "../check/headline.ts";
import type { Headline } from "../form/answer.ts";
import type { Chart } from "../form/figure.ts";

const TRIES = [1, 3, 5, 10];

function roundsFor({ time: { rounds = 0 }, retry }: Attempt, tries: number): string {
  return count(rounds + (tries - 1) * (retry.rounds ?? rounds), "round");
}

const canRepeat = ({ retry, time, dc, opponent }: Attempt): boolean =>
  retry.kind === "free" && Boolean(time.rounds && dc && !opponent);

/** `succeeds` is the verb, as in "Opens". */
export function triesHeadline(attempt: Attempt, succeeds: string): Headline | undefined {
  if (!canRepeat(attempt)) return undefined;
  const { success = 0 } = attempt.odds();
  const detail = `${percent(success)} chance each try. ${beforeRoll(attempt).detail}`;
  if (success === 0) return { title: "Out of reach, even on a 20", detail };
  if (success === 1) return { title: `${succeeds} in ${roundsFor(attempt, 1)}`, detail };
  const typical = Math.max(1, Math.ceil(Math.log(0.5) / Math.log(1 - success) - 1e-9));
  return { title: `Usually ${succeeds.toLowerCase()} within ${roundsFor(attempt, typical)}`, detail };
}

export function triesChart(attempt: Attempt): Chart[] | undefined {
  const { success = 0 } = attempt.odds();
  if (!canRepeat(attempt) || success % 1 === 0) return undefined;
  const shares = TRIES.map((tries) => ({
    label: `Within ${roundsFor(attempt, tries)}`,
    chance: 1 - (1 - success) ** tries,
    isGood: true,
  }));
  return [{ is: "bars", shares }];
}
