import { listOf, percent } from "@skillwright/core/internal";
import type { Field } from "../../form/field.ts";
import type { MemberCheck } from "../../party/member-check.ts";
import { optionsByName } from "../../party/names.ts";
import { partyStore } from "../../party/store.ts";

interface CellChance {
  readonly figure: string;
  /** Whose chance it is, and what it rests on. */
  readonly title: string;
}

/** The reader's own character, else the party's first member. */
const currentMemberId = (): string | undefined => (partyStore().ownMember ?? partyStore().party.members[0])?.id;

/** Says whose chances the tables show, and lets the reader choose another's. */
export function currentMemberField(): Field {
  const store = partyStore();
  return {
    name: "currentMember",
    kind: "choice",
    label: "Tables show the chances of",
    rows: optionsByName(store.party.members),
    value: currentMemberId(),
    set: (id) => store.chooseOwnMember(String(id)),
  };
}

/** The chance that stands beside a table's DC. */
export function cellChance(checks: readonly MemberCheck[]): CellChance | undefined {
  const { attempt, label } = checks.find(({ member }) => member.id === currentMemberId()) ?? {};
  if (!attempt) return undefined;
  if (attempt.blocked) return { figure: "0%", title: `${label} cannot try. ${attempt.blocked.reason}` };
  const figure = percent(attempt.odds().success ?? 0);
  const assumed = attempt.assumptions.length > 0 ? `. Assumes ${listOf(attempt.assumptions)}.` : "";
  return { figure, title: `${label}'s chance: ${figure}${assumed}` };
}
