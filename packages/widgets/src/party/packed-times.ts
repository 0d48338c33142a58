// A party's times as a link holds them. Nobody edits a link, so it leaves out the paths and fingerprints of its values.
import * as v from "valibot";
import type { Party, Stamps } from "./format.ts";
import { memberWithId } from "./member.ts";
import { IS_MEMBER, stampOf, stampsOf, timeOf, valuesOfMember, valuesOfParty } from "./times.ts";
import type { Values } from "./values.ts";

const marksSchema = v.record(v.string(), v.number());

/** The times of the values, in the order of their paths. Then those of the values that were taken away, by path. */
const sideSchema = v.tuple([v.array(v.number()), marksSchema]);

/** The party's own, each member's in turn, and those of the characters who were removed, by id. */
const packedSchema = v.tuple([sideSchema, v.array(sideSchema), marksSchema]);

type PackedSide = v.InferOutput<typeof sideSchema>;

const pathsOf = (values: Values): string[] => [...values.keys()].sort();

function packSide(stamps: Stamps, values: Values): PackedSide {
  const marks = Object.entries(stamps).flatMap(([path, stamp]) => (values.has(path) ? [] : [[path, timeOf(stamp)]]));
  return [pathsOf(values).map((path) => timeOf(stamps[path])), Object.fromEntries(marks)];
}

function unpackSide([times, marks]: PackedSide, values: Values): Stamps {
  const all = [...pathsOf(values).map((path, place) => [path, times[place]] as const), ...Object.entries(marks)];
  return Object.fromEntries(all.map(([path, time]) => [path, stampOf(v.parse(v.number(), time), values.get(path))]));
}

export function packTimes(party: Party): v.InferOutput<typeof packedSchema> {
  const removed = Object.keys(party.times.members).filter((id) => !memberWithId(party.members, id));
  return [
    packSide(party.times.party, valuesOfParty(party)),
    party.members.map((member) => packSide(stampsOf(party, member.id), valuesOfMember(member))),
    Object.fromEntries(removed.map((id) => [id, timeOf(stampsOf(party, id)[IS_MEMBER])])),
  ];
}

/** Throws where the times do not fit the party. */
export function unpackTimes(party: Party, packed: unknown): Party["times"] {
  const [own, ofMembers, removed] = v.parse(packedSchema, packed);
  const members = [
    ...Object.entries(removed).map(([id, time]) => [id, { [IS_MEMBER]: stampOf(time, undefined) }]),
    ...party.members.map((member, place) => [
      member.id,
      unpackSide(v.parse(sideSchema, ofMembers[place]), valuesOfMember(member)),
    ]),
  ];
  return { party: unpackSide(own, valuesOfParty(party)), members: Object.fromEntries(members) };
}
