// Pages and readers tell members apart by name, in any case.
import type { Member } from "./format.ts";

export const memberCalled = (members: readonly Member[], name = ""): Member | undefined =>
  members.find(({ actor }) => actor.name?.toLowerCase() === name.toLowerCase());

/** "Wren 2", where the party has a Wren. */
export function freeName(members: readonly Member[], name = ""): string {
  let number = 2;
  while (memberCalled(members, `${name} ${number}`)) number++;
  return `${name} ${number}`;
}
