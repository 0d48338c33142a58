// Browsers that each hold a party, and pass links to one another.
import { seededDice } from "@skillwright/core";
import { differencesBetween, taking } from "../party/differences.ts";
import { PARTY_FORMAT, requireParty } from "../party/format.ts";
import { fromLink, toLink } from "../party/link.ts";
import { withEdited } from "../party/member.ts";
import { timed } from "../party/times.ts";

const START = Date.UTC(2026, 0, 1);

/** Real time, which moves on by up to three minutes at each reading. */
let now = START;
const dice = seededDice(0);

/** As a store would give it back. */
const stored = (party) => requireParty(JSON.parse(JSON.stringify({ version: 3, ...party })));

export function side(party = PARTY_FORMAT.empty, clockError = 0) {
  const clock = () => {
    now += dice.roll(1000) * 181;
    return now + clockError;
  };
  const self = {
    party,
    change(edit) {
      self.party = stored(edit(self.party));
      return self;
    },
    edit: (edit) => self.change(timed(edit, clock())),
    editMember: (id, edit) => self.edit((each) => ({ ...each, members: withEdited(each.members, id, edit) })),
    editActor: (id, fields) => self.editMember(id, (member) => ({ ...member, actor: { ...member.actor, ...fields } })),
    setTotals: (id, totals) => self.editActor(id, { totals: { ...self.actor(id).totals, ...totals } }),
    add: (...added) => self.edit((each) => ({ ...each, members: [...each.members, ...added] })),
    remove: (id) => self.edit((each) => ({ ...each, members: each.members.filter((member) => member.id !== id) })),
    member: (id) => self.party.members.find((member) => member.id === id),
    actor: (id) => self.member(id)?.actor,
    link: async () => fromLink(await toLink(self.party)),
    /** What an offer lists. */
    offers: (sent) => differencesBetween(self.party, sent).filter(({ standing }) => standing !== "older"),
    /** Takes what is ticked to begin with, or else what `isTaken`. */
    take: (sent, isTaken = ({ standing }) => standing === "later") =>
      self.change(taking(self.offers(sent).filter(isTaken), sent, clock())),
    takeAll: (sent) => self.take(sent, () => true),
  };
  return self;
}
