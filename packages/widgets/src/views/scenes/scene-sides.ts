// The people of a scene: the party, or a list in plain words.
import type { Actor } from "@skillwright/core";
import { type ListedPerson, MOST_A_SIDE } from "@skillwright/core/internal";
import type { Participant } from "@skillwright/core/scenes";
import { type Member, nameOf } from "../../party/member.ts";
import { fingerprint } from "../../storage/ids.ts";
import { type Ability, abilityRolled } from "../check/ability.ts";
import type { Field } from "../form/field.ts";
import { addToActor, memberActor } from "../people/member-actor.ts";
import { personalInputs } from "../people/personal.ts";
import type { SceneForm } from "./scene.ts";
import { type Asked, askFlag, askList } from "./scene-fields.ts";

/** The ids of the two skills of "Mira +9/+5". */
export type SkillPair = readonly [string, string];

interface Side extends Asked<Member[]> {
  /** The tick boxes for the party and its members. */
  readonly ticks: readonly Field[];
}

interface SideList {
  readonly label: string;
  readonly skills?: SkillPair;
}

/** One figure counts for any skill. */
export function listedActor({ name, bonus = 0, secondBonus }: ListedPerson, skills?: SkillPair): Actor {
  if (!skills || secondBonus === undefined) return { name, bonus };
  return { name, totals: { [skills[0]]: bonus, [skills[1]]: secondBonus } };
}

/** What the page or the reader sets for the scene wins over what is saved with a member. */
export function participant({ task, inputs }: SceneForm, member: Member): Participant {
  const own = Object.entries(personalInputs(member, task)).filter(([name]) => !(name in inputs));
  return { actor: member.actor, inputs: Object.fromEntries(own) };
}

export const joinsEntry = ({ id }: Member): string => `joins-${id}`;

function askParty(form: SceneForm, name: string): Side {
  const ticks = form.party.members.map((member) => ({
    member,
    ...askFlag(form, joinsEntry(member), nameOf(member), true),
  }));
  const joining = ticks.filter(({ value }) => value).map(({ member }) => member);
  if (joining.length === 0) form.errors.set(name, "Tick at least one character.");
  if (joining.length > MOST_A_SIDE) {
    const ticked = `A scene holds at most ${MOST_A_SIDE} characters, and ${joining.length} are ticked.`;
    form.errors.set(name, `${ticked} Untick ${joining.length - MOST_A_SIDE}.`);
  }
  return { value: joining, fields: [], ticks: ticks.flatMap(({ fields }) => fields) };
}

function askScores(form: SceneForm, name: string, ability: Ability): Asked<Actor[]> {
  const list = { example: "Mira 16, Tor 12, Wren 8", scoreIn: form.skill.name };
  const { value, fields } = askList(form, name, `Who tries, with ${form.skill.name} scores`, list);
  return { value: value.map(({ name, score }) => ({ name, abilities: { [ability]: score } })), fields };
}

function askBonuses(form: SceneForm, name: string, { label, skills }: SideList): Asked<Actor[]> {
  const list = { example: "Mira +7, Tor +2, Wren +4", needsBonus: true, hasTwoBonuses: skills !== undefined };
  const { value, fields } = askList(form, name, label, list);
  return { value: value.map((person) => listedActor(person, skills)), fields };
}

function askListed(form: SceneForm, name: string, list: SideList): Side {
  const ability = abilityRolled(form.skill, form.inputs, form.task);
  const { value, fields } = ability ? askScores(form, name, ability) : askBonuses(form, name, list);
  // Someone whose name was typed is affected by whatever the widget has on, as a member is.
  const added = memberActor(form.owners.at(-1) ?? form.owners[0]);
  return {
    // Someone who is typed anew is someone else, and has not rolled.
    value: value.map((actor, place) => ({ id: `${place} ${fingerprint(actor)}`, actor: addToActor(actor, added) })),
    fields,
    ticks: [],
  };
}

/** The players' side: the party, where there is one and nobody else was named, or else a list of names and bonuses. */
export function askSide(form: SceneForm, name: string, list: SideList): Side {
  if (form.party.members.length === 0) return askListed(form, name, list);
  const usesParty = askFlag(form, "party", "Use the party", !form.entries.has(name));
  const side = usesParty.value ? askParty(form, name) : askListed(form, name, list);
  return { ...side, ticks: [...usesParty.fields, ...side.ticks] };
}

export const namesOfSide = (side: readonly Pick<Participant, "actor">[]): string[] =>
  side.flatMap(({ actor }) => actor?.name ?? []);
