// A character as the party and the list of opponents keep one.
import { type Actor, InputError, type InputValue } from "@skillwright/core";
import { MODIFIER_RANGE, requireActor } from "@skillwright/core/internal";
import * as v from "valibot";
import { issuePath } from "../storage/format.ts";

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

/** Two own bonuses with one key are the same chip. */
export const bonusKey = ({ label, skills }: Pick<OwnBonus, "label" | "skills">): string =>
  `${label.toLowerCase()}: ${skills.join()}`;

export const nameOf = ({ id, actor }: Member): string => actor.name ?? id;

export const memberWithId = (members: readonly Member[], id: string | undefined): Member | undefined =>
  members.find((member) => member.id === id);

export const withEdited = (members: readonly Member[], id: string, edit: (member: Member) => Member): Member[] =>
  members.map((member) => (member.id === id ? edit(member) : member));

const GROUP = "a group in { }";
const text = v.string("text");
const texts = v.array(text, "a list of texts");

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

const actorSchema = v.pipe(
  v.looseObject(
    {
      name: v.pipe(text, v.regex(/\S/, "more than blank")),
      bonus: v.exactOptional(v.never("left out: use totals, which name a skill")),
    },
    GROUP,
  ),
  v.rawCheck(({ dataset, addIssue }) => {
    try {
      if (dataset.typed) requireActor(dataset.value);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      addIssue({ message: error.message, path: issuePath(...error.field.split(".")) });
    }
  }),
);

export const memberSchema: v.GenericSchema<unknown, Member> = v.pipe(
  v.looseObject(
    {
      id: v.exactOptional(v.pipe(text, v.nonEmpty("more than blank"))),
      actor: actorSchema,
      // Each input is judged by the task that uses it.
      inputs: v.exactOptional(v.record(text, v.record(text, v.any(), GROUP), GROUP)),
      notes: v.exactOptional(texts),
      switchedOff: v.exactOptional(texts),
      ownBonuses: v.exactOptional(v.array(ownBonusSchema, "a list")),
    },
    GROUP,
  ),
  v.transform((given) => ({ id: given.actor.name, ...given })),
);

/** `tooMany` is the sentence for a list that has more than `most`. */
export const membersSchema = (most: number, tooMany: string): v.GenericSchema<unknown, readonly Member[]> =>
  v.pipe(
    v.array(memberSchema, "a list"),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      if (dataset.value.length > most) return addIssue({ message: tooMany });
      const ids = dataset.value.map(({ id }) => id);
      for (const [place, id] of ids.entries())
        if (ids.indexOf(id) < place)
          addIssue({ message: "Another character has the same id.", path: issuePath(place) });
    }),
  );
