// Those of a party who cannot try a check, gathered by why not.
import { listOf } from "@skillwright/core/internal";
import type { Asked } from "../help/trying.ts";
import type { MemberCheck } from "./member-check.ts";

export interface Refusal {
  readonly names: string;
  readonly reason: string;
  /** Those of them whom advice might let try. */
  readonly advisable: readonly { readonly label: string; readonly asked: Asked }[];
}

export function refusalsOf(unable: readonly { entrant: { readonly label: string }; now: MemberCheck }[]): Refusal[] {
  const reasonOf = ({ attempt, error = "" }: MemberCheck): string => attempt?.blocked?.reason ?? error;
  return [...new Set(unable.map(({ now }) => reasonOf(now)))].map((reason) => {
    const refused = unable.filter(({ now }) => reasonOf(now) === reason);
    return {
      names: listOf(refused.map(({ entrant }) => entrant.label)),
      reason,
      advisable: refused.flatMap(({ entrant: { label }, now: { asked } }) => (asked ? { label, asked } : [])),
    };
  });
}
