import { listOf } from "@skillwright/core/internal";
import { percent } from "../../base/format.ts";
import { partyStore } from "../../party/store.ts";
import type { MemberCheck } from "./party-rows.ts";

interface CellChance {
  readonly figure: string;
  /** Whose chance it is, and what it rests on. */
  readonly title: string;
}

/** The chance beside a table's DC: that of the reader's own character, else of the party's first member. */
export function cellChance(checks: readonly MemberCheck[]): CellChance | undefined {
  const { ownMember, party } = partyStore();
  const current = ownMember ?? party.members[0];
  const { attempt, label } = checks.find(({ member }) => member.id === current?.id) ?? {};
  if (!attempt) return undefined;
  if (attempt.blocked) return { figure: "0%", title: `${label} cannot try. ${attempt.blocked.reason}` };
  const figure = percent(attempt.odds().success ?? 0);
  const assumed = attempt.assumptions.length > 0 ? `. Assumes ${listOf(attempt.assumptions, "conjunction")}.` : "";
  return { figure, title: `${label}'s chance: ${figure}${assumed}` };
}
