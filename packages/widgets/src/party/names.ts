// Pages and readers tell members apart by name, in any case.

import type { Option } from "../form/field.ts";
import type { Member } from "./format.ts";

export const memberCalled = (members: readonly Member[], name = ""): Member | undefined =>
  members.find(({ actor }) => actor.name?.toLowerCase() === name.toLowerCase());

/** "Wren 2", where the party has a Wren. */
export function freeName(members: readonly Member[], name = ""): string {
  let number = 2;
  while (memberCalled(members, `${name} ${number}`)) number++;
  return `${name} ${number}`;
}

/** Members or opponents as the rows of a list. */
export const optionsByName = (people: readonly Pick<Member, "id" | "actor">[]): Option[] =>
  people.map(({ id, actor }) => ({ id, label: actor.name ?? id }));
