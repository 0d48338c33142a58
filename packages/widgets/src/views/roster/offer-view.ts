// What another party would change in the reader's own, each change with its tick.
import { listOf } from "@skillwright/core/internal";
import { type Difference, differencesBetween, taking } from "../../party/differences.ts";
import type { Party } from "../../party/format.ts";
import { type Member, memberWithId, nameOf } from "../../party/member.ts";
import { namesakesOf, withNewcomersIds, withNewcomersRenamed } from "../../party/names.ts";
import { IS_MEMBER, stamped } from "../../party/times.ts";
import type { Edit } from "../../storage/store.ts";
import type { ListReader } from "../editor/editing.ts";
import type { Context } from "../form/context.ts";
import { differenceWords } from "./difference-words.ts";

export interface OfferReader extends ListReader {
  /** The ticks that they changed, and the party that those are for. */
  readonly ticks?: { readonly offered: Party; readonly byKey: ReadonlyMap<string, boolean> };
}

export interface OfferLine {
  readonly key: string;
  /** Empty for the party's own name and ruleset, and for a character who joins or leaves. */
  readonly who: string;
  readonly words: string;
  readonly isTicked: boolean;
  /** Why it is not ticked to begin with. */
  readonly doubt: string;
}

export interface OfferView {
  readonly offered: Party;
  readonly names: string;
  readonly lines: readonly OfferLine[];
  /** The values that the reader's party has changed since. */
  readonly older: readonly OfferLine[];
  /** The newcomers who have the names of the reader's characters. */
  readonly namesakes: string;
  /** The characters whom replacing the party would drop. */
  readonly onlyMine: string;
  readonly ticks: ReadonlyMap<string, boolean>;
}

const namesOf = (members: readonly Member[]): string => listOf(members.map(nameOf));

const keyOf = ({ memberId, path }: Difference): string => JSON.stringify([memberId, path]);

const isTicked = (ticks: OfferView["ticks"], difference: Difference): boolean =>
  ticks.get(keyOf(difference)) ?? difference.standing === "later";

function lineOf(difference: Difference, mine: Party, offered: Party, ticks: OfferView["ticks"]): OfferLine {
  const { memberId, path, theirs, standing } = difference;
  const both = [mine, offered].flatMap(({ members }) => memberWithId(members, memberId) ?? []);
  const name = both[0] ? nameOf(both[0]) : "";
  const line = { key: keyOf(difference), isTicked: isTicked(ticks, difference) };
  if (path === IS_MEMBER) return { ...line, who: "", words: theirs ? `${name} joins` : `Remove ${name}`, doubt: "" };
  const words = differenceWords(
    difference,
    both.flatMap(({ ownBonuses = [] }) => ownBonuses),
  );
  return { ...line, who: name, words, doubt: standing === "unsure" ? "It is not known which is later." : "" };
}

export function offerView({ stored, reader }: Context<OfferReader>): OfferView | undefined {
  const { offered } = stored.inbox.value;
  if (!offered) return undefined;
  const ticks = reader.ticks?.offered === offered ? reader.ticks.byKey : new Map<string, boolean>();
  const namesakes = namesakesOf(stored.party.value, offered);
  const mine = withNewcomersIds(stored.party.value, namesakes);
  const differences = differencesBetween(mine, offered);
  const linesWhere = (isOlder: boolean): OfferLine[] =>
    differences
      .filter(({ standing }) => (standing === "older") === isOlder)
      .map((each) => lineOf(each, mine, offered, ticks));
  return {
    offered,
    names: namesOf(offered.members),
    lines: linesWhere(false),
    older: linesWhere(true),
    namesakes: namesOf([...namesakes.values()]),
    onlyMine: namesOf(mine.members.filter(({ id }) => !memberWithId(offered.members, id))),
    ticks,
  };
}

export const ticking =
  ({ offered, ticks }: OfferView, lines: readonly OfferLine[], isOn: boolean) =>
  <Whole extends OfferReader>(reader: Whole): Whole => {
    const earlier = reader.ticks?.offered === offered ? reader.ticks.byKey : ticks;
    const byKey = new Map([...earlier, ...lines.map(({ key }): [string, boolean] => [key, isOn])]);
    return { ...reader, ticks: { offered, byKey } };
  };

/** What to do with a newcomer who has the name of one of the reader's characters. */
export type AboutNamesakes = "join" | "keep both";

/** Takes the changes that are ticked. */
export function updating({ offered, ticks }: OfferView, party: Party, about: AboutNamesakes, now: number): Edit<Party> {
  const namesakes = namesakesOf(party, offered);
  const joined = (mine: Party): Party => (about === "join" ? withNewcomersIds(stamped(mine), namesakes) : mine);
  const theirs = about === "join" ? offered : withNewcomersRenamed(offered, namesakes, party);
  const taken = differencesBetween(joined(party), theirs).filter((difference) => isTicked(ticks, difference));
  return (mine) => taking(taken, theirs, now)(joined(mine));
}
