// The party as it is stored, exported and sent in a link. Parties already out there must stay readable.
import { type Actor, InputError, type InputValue } from "@skillwright/core";
import { MODIFIER_RANGE, RULESET_IDS, type RulesetId, requireActor } from "@skillwright/core/internal";
import * as v from "valibot";
import { either } from "../base/errors.ts";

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
  readonly version: 2;
  readonly name: string;
  /** The rules that it was built under. Without them, it follows the page. */
  readonly ruleset?: RulesetId;
  readonly members: readonly Member[];
  /** Only in a link or a file: its own id, then those of the parties that its sender had sent and received. */
  readonly revisions?: readonly string[];
}

/** The keys, and the places in lists, that lead to a part of a party. */
type Path = readonly (string | number)[];

/** Something wrong with a party, in words for the reader. */
export class PartyError extends Error {
  readonly path: Path;

  constructor(message: string, path: Path = []) {
    super(message);
    this.path = path;
  }
}

/** The name in the browser's storage and in a link. */
export const PARTY_KEY = "skill-party";
export const NO_PARTY: Party = { version: 2, name: "", members: [] };
const MOST_MEMBERS = 200;
const NOT_A_PARTY = 'It is not JSON with a "version" and a list of "members".';

// Each message ends the sentence "… must be".
const GROUP = "a group in { }";
const text = v.string("text");
const texts = v.array(text, "a list of texts");
const word = v.pipe(text, v.regex(/\S/, "more than blank"));

const { min, max } = MODIFIER_RANGE;
const MODIFIER = `a whole number from ${min} to ${max}`;

const ownBonusSchema = v.object(
  {
    label: text,
    skills: texts,
    value: v.pipe(v.number(MODIFIER), v.integer(MODIFIER), v.minValue(min, MODIFIER), v.maxValue(max, MODIFIER)),
    type: v.exactOptional(text),
    isOn: v.boolean("true or false"),
  },
  GROUP,
);

const memberSchema = v.looseObject(
  {
    id: v.exactOptional(v.pipe(text, v.nonEmpty("more than blank"))),
    // The core judges the rest of an actor, and each input is judged by the task that uses it.
    actor: v.looseObject(
      { name: word, bonus: v.exactOptional(v.never("left out: use totals, which name a skill")) },
      GROUP,
    ),
    inputs: v.exactOptional(v.record(text, v.record(text, v.any(), GROUP), GROUP)),
    notes: v.exactOptional(texts),
    switchedOff: v.exactOptional(texts),
    ownBonuses: v.exactOptional(v.array(ownBonusSchema, "a list")),
  },
  GROUP,
);

/** Version 2 only added optional keys, so a party in version 1 is read by the same schema. */
const partySchema = v.object({
  name: v.optional(text, ""),
  ruleset: v.exactOptional(v.picklist(RULESET_IDS, either(RULESET_IDS))),
  members: v.array(memberSchema, "a list"),
  revisions: v.exactOptional(texts),
});

const headerSchema = v.object({ version: v.number() });

function wrongAt(path: Path, why: string): PartyError {
  const [list, index] = path;
  return new PartyError(list === "members" && typeof index === "number" ? `Character ${index + 1}: ${why}` : why, path);
}

function explain({ path: steps, input, message }: v.BaseIssue<unknown>): PartyError {
  const path = (steps ?? []).map(({ key }) => (typeof key === "number" ? key : String(key)));
  const field = (path[0] === "members" && path.length > 1 ? path.slice(2) : path).join(".") || "it";
  return wrongAt(path, input === undefined ? `${field} is missing.` : `${field} must be ${message}.`);
}

function toMember(given: v.InferOutput<typeof memberSchema>, index: number): Member {
  try {
    requireActor(given.actor);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw wrongAt(["members", index, "actor", ...error.field.split(".")], error.message);
  }
  return { id: given.actor.name, ...given };
}

/** Throws a PartyError for anything but a sound party. */
export function requireParty(given: unknown): Party {
  if (!v.is(headerSchema, given)) throw new PartyError(NOT_A_PARTY);
  if (given.version > NO_PARTY.version) throw new PartyError("It is from a newer version of Skillwright.", ["version"]);
  if (given.version !== 1 && given.version !== 2) throw new PartyError(NOT_A_PARTY, ["version"]);
  const read = v.safeParse(partySchema, given, { abortEarly: true });
  if (!read.success) throw explain(read.issues[0]);
  if (read.output.members.length > MOST_MEMBERS)
    throw new PartyError(`A party holds at most ${MOST_MEMBERS} characters.`, ["members"]);
  const members = read.output.members.map(toMember);
  const twin = members.findIndex(({ id }, index) => members.findIndex((other) => other.id === id) < index);
  if (twin >= 0) throw new PartyError("Two characters have the same id.", ["members", twin]);
  return { version: NO_PARTY.version, ...read.output, members };
}

/** Reads JSON that a program wrote. A file, which a person may have edited, goes through file.ts. */
export function readParty(json: string): Party {
  try {
    return requireParty(JSON.parse(json));
  } catch (error) {
    throw error instanceof SyntaxError ? new PartyError(NOT_A_PARTY) : error;
  }
}
