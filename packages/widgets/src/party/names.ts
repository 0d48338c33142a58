// Pages and readers tell members apart by name, in any case.
import type { Party } from "./format.ts";
import { type Member, memberWithId } from "./member.ts";

export const memberCalled = (members: readonly Member[], name = ""): Member | undefined =>
  members.find(({ actor }) => actor.name?.toLowerCase() === name.toLowerCase());

/** "Wren 2", where the party has a Wren. */
export function freeName(members: readonly Member[], name = ""): string {
  let number = 2;
  while (memberCalled(members, `${name} ${number}`)) number++;
  return `${name} ${number}`;
}

/** Each of the reader's characters whose name a newcomer has, by id, with that newcomer. */
export type Namesakes = ReadonlyMap<string, Member>;

export function namesakesOf(mine: Party, theirs: Party): Namesakes {
  const newcomers = theirs.members.filter(({ id }) => !memberWithId(mine.members, id));
  const onlyMine = mine.members.filter(({ id }) => !memberWithId(theirs.members, id));
  return new Map(
    newcomers.flatMap((newcomer): [string, Member][] => {
      const namesake = memberCalled(onlyMine, newcomer.actor.name);
      return namesake ? [[namesake.id, newcomer]] : [];
    }),
  );
}

/** The reader's namesakes take the newcomers' ids, so that later updates find them. */
export function withNewcomersIds(mine: Party, namesakes: Namesakes): Party {
  const idFor = (id: string): string => namesakes.get(id)?.id ?? id;
  const stamps = Object.entries(mine.times.members);
  const moved = stamps.filter(([id]) => namesakes.has(id)).map(([id, times]) => [idFor(id), times]);
  return {
    ...mine,
    members: mine.members.map((member) => ({ ...member, id: idFor(member.id) })),
    times: { ...mine.times, members: Object.fromEntries([...stamps.filter(([id]) => !namesakes.has(id)), ...moved]) },
  };
}

/** The newcomers get names of their own. */
export function withNewcomersRenamed(theirs: Party, namesakes: Namesakes, mine: Party): Party {
  const [everyone, newcomers] = [[...mine.members, ...theirs.members], [...namesakes.values()]];
  const renamed = (member: Member): Member => ({
    ...member,
    actor: { ...member.actor, name: freeName(everyone, member.actor.name) },
  });
  return { ...theirs, members: theirs.members.map((each) => (newcomers.includes(each) ? renamed(each) : each)) };
}
