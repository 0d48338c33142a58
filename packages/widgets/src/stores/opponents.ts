import * as v from "valibot";
import { type Member, membersSchema } from "../party/member.ts";
import type { Format } from "../storage/format.ts";

/** Those whom the party faces. They have a key of their own, so that no link or file of the party can hold them. */
export interface Opponents {
  readonly items: readonly Member[];
}

const MOST_OPPONENTS = 100;

export const OPPONENTS_FORMAT: Format<Opponents> = {
  version: 2,
  empty: { items: [] },
  schema: v.object({ items: membersSchema(MOST_OPPONENTS, `There can be at most ${MOST_OPPONENTS} opponents.`) }),
};
