// The party as it is stored, exported and sent in a link. Parties already out there must stay readable.
import { type Actor, InputError, type InputValue } from "@skillwright/core";
import { requireActor } from "@skillwright/core/internal";

export interface Member {
  readonly id: string;
  readonly actor: Actor;
  /** What is personal, by the skill in the task's id and then by input. */
  readonly inputs?: Readonly<Record<string, Readonly<Record<string, InputValue>>>>;
  readonly notes?: readonly string[];
  /** Ids for the actor's `affectedBy` that are off for now, and one tap from being on again. */
  readonly switchedOff?: readonly string[];
  readonly ownBonuses?: readonly OwnBonus[];
}

/** A bonus of the DM's own, or one that a sheet gives only sometimes. It counts while it is switched on. */
export interface OwnBonus {
  readonly label: string;
  /** Skill ids, or "all". */
  readonly skills: readonly string[];
  readonly value: number;
  readonly type?: string;
  readonly isOn: boolean;
}

export interface Party {
  readonly version: 1;
  readonly name: string;
  readonly members: readonly Member[];
}

/** Something wrong with a party, in words for the reader. */
export class PartyError extends Error {}

/** The name in the browser's storage and in a link. */
export const KEY = "skill-party";
export const NO_PARTY: Party = { version: 1, name: "", members: [] };
const MOST_MEMBERS = 200;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isText = (value: unknown): value is string => typeof value === "string";

export function withinLimit(party: Party): Party {
  if (party.members.length > MOST_MEMBERS) throw new PartyError(`A party holds at most ${MOST_MEMBERS} characters.`);
  return party;
}

function readMember(given: unknown, index: number): Member {
  const wrong = (why: string): PartyError => new PartyError(`Character ${index + 1}: ${why}`);
  if (!isObject(given) || !isObject(given.actor) || !isText(given.actor.name) || !given.actor.name.trim())
    throw wrong("give an actor with a name.");
  const { actor, id = actor.name, inputs = {}, notes = [] } = given;
  if (!isText(id) || !id || !isObject(inputs) || !Object.values(inputs).every(isObject))
    throw wrong("its id or inputs cannot be read.");
  if (!Array.isArray(notes) || !notes.every(isText)) throw wrong("notes must be a list of texts.");
  if ("bonus" in actor) throw wrong("use totals, as a bonus names no skill.");
  try {
    requireActor(actor);
  } catch (error) {
    throw error instanceof InputError ? wrong(error.message) : error;
  }
  return { ...given, id, actor };
}

/** Throws a PartyError for anything but a sound party. */
export function readParty(json: string): Party {
  let given: unknown;
  try {
    given = JSON.parse(json);
  } catch {
    // Reported below, like any other text that is no party.
  }
  const { version, name = "", members } = isObject(given) ? given : ({} as Record<string, unknown>);
  if (typeof version === "number" && version > 1) throw new PartyError("It is from a newer version of Skillwright.");
  if (version !== 1 || !isText(name) || !Array.isArray(members))
    throw new PartyError('It is not JSON with "version": 1 and a list of "members".');
  const read = withinLimit({ version, name, members }).members.map(readMember);
  if (new Set(read.map(({ id }) => id)).size < read.length) throw new PartyError("Two characters have the same id.");
  return { version, name, members: read };
}

/** The leading 1 is the version of the encoding: UTF-8 in base64url, which chat programs leave whole. */
export function toFragment(party: Party): string {
  const bytes = Array.from(new TextEncoder().encode(JSON.stringify(party)), (byte) => String.fromCharCode(byte));
  return `#${KEY}=1.${btoa(bytes.join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

export function fromFragment(fragment: string): string {
  const [version, data = ""] = fragment.slice(KEY.length + 2).split(".");
  if (Number(version) > 1) throw new PartyError("The link is from a newer version of Skillwright.");
  try {
    const bytes = Uint8Array.from(atob(data.replaceAll("-", "+").replaceAll("_", "/")), (each) => each.charCodeAt(0));
    const json = new TextDecoder().decode(bytes);
    JSON.parse(json);
    return json;
  } catch {
    throw new PartyError("The party's link is damaged or cut short. Ask for it again.");
  }
}
