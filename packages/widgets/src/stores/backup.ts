// One file for the party, the opponents and the log, and whether any file or link has them as they now are.
import type { Party } from "../party/format.ts";
import { forSending, valuesOfMember } from "../party/times.ts";
import { toJson } from "../storage/format.ts";
import { fingerprint } from "../storage/ids.ts";
import { FORMATS, type Stored } from "./stores.ts";

/** Each of the three within it is in its own format, with its own version. */
export const BACKUP_VERSION = 1;

export const partyFile = (party: Party): string =>
  JSON.stringify(toJson(FORMATS.party.version, forSending(party), []), null, 2);

/** It has the damaged items too, since the browser may hold the only copy of them. */
export function backupFile({ party, opponents, log }: Stored): string {
  const backup = {
    party: toJson(FORMATS.party.version, forSending(party.value), party.damaged),
    opponents: toJson(FORMATS.opponents.version, opponents.value, opponents.damaged),
    log: toJson(FORMATS.log.version, log.value, log.damaged),
  };
  return JSON.stringify({ version: BACKUP_VERSION, backup }, null, 2);
}

/** The ruleset is left out, since a party takes one from its page as it is sent. */
export const partyPrint = (party: Party): string =>
  fingerprint([
    party.name,
    Object.fromEntries(party.members.map((member) => [member.id, Object.fromEntries(valuesOfMember(member))])),
  ]);

/** What has changes that no file or link has yet. The log is left out, or every roll would be one. */
export function notBackedUp({ party, opponents, safekeeping }: Stored, pageParty: Party | undefined): string[] {
  const sent = safekeeping.value;
  const isPartySafe = [sent.party, pageParty && partyPrint(pageParty)].includes(partyPrint(party.value));
  return [
    party.value.members.length > 0 && !isPartySafe ? "party" : [],
    opponents.value.items.length > 0 && sent.opponents !== fingerprint(opponents.value) ? "opponents" : [],
  ].flat();
}
