// What an update would change, in words.
import { ACTOR_FIELD_NAMES, ACTOR_FIELDS, isActorField, signed, toKebabCase, toName } from "@skillwright/core/internal";
import { rulesetName } from "../loading/rule-source.ts";
import { inWords } from "./actor-words.ts";
import type { Member, Party } from "./format.ts";
import { isSame } from "./merge.ts";
import { memberWithId } from "./update.ts";

/** One thing that is true of a party or a member, under what a reader calls it. */
type Fact = readonly [label: string, fact: { readonly words: string; readonly value: unknown }];

const fact = (label: string, words: string, value: unknown = words): Fact => [label, { words, value }];

function actorFacts({ actor }: Member): Fact[] {
  return ACTOR_FIELD_NAMES.filter(isActorField).flatMap((name) => {
    const { label, kind } = ACTOR_FIELDS[name];
    const value = actor[name];
    if (kind !== "table") return inWords(actor, name) ? [fact(label, inWords(actor, name), value)] : [];
    return Object.entries<number>(Object(value)).map(([id, figure]) =>
      name === "totals" ? fact(toName(id), signed(figure)) : fact(`${label}, ${toName(id)}`, String(figure)),
    );
  });
}

function inputWords(value: unknown): string {
  if (typeof value !== "boolean") return String(value);
  return value ? "yes" : "no";
}

function memberFacts(member: Member): Fact[] {
  const { inputs = {}, notes = [], switchedOff = [], ownBonuses = [] } = member;
  return [
    ...actorFacts(member),
    ...Object.entries(inputs).flatMap(([skill, values]) =>
      Object.entries(values).map(([name, value]) =>
        fact(`${toName(skill)}, ${toName(toKebabCase(name))}`, inputWords(value)),
      ),
    ),
    ...ownBonuses.map((bonus) =>
      fact(
        `${bonus.label} (${bonus.skills.map(toName).join(", ")})`,
        `${signed(bonus.value)}, ${bonus.isOn ? "on" : "off"}`,
        bonus,
      ),
    ),
    fact("Switched off", switchedOff.map(toName).join(", ")),
    fact("Notes", notes.join("; ")),
  ];
}

const partyFacts = ({ name, ruleset }: Party): Fact[] => [
  fact("The party's name", name),
  fact("Ruleset", ruleset ? rulesetName(ruleset) : ""),
];

function differences(factsBefore: readonly Fact[], factsAfter: readonly Fact[]): string[] {
  const [before, after] = [new Map(factsBefore), new Map(factsAfter)];
  return [...new Set([...after.keys(), ...before.keys()])].flatMap((label) => {
    const [was, is] = [before.get(label), after.get(label)];
    if (isSame(was?.value, is?.value)) return [];
    if (was?.words === is?.words) return `${label}: other figures`;
    return `${label}: ${was?.words || "none"} → ${is?.words || "none"}`;
  });
}

/** A line for each change. An update removes no one, so no line says so. */
export function listChanges(before: Party, after: Party): string[] {
  const ofMembers = after.members.flatMap((member) => {
    const old = memberWithId(before, member.id);
    if (!old) return `${member.actor.name} joins`;
    return differences(memberFacts(old), memberFacts(member)).map((change) => `${old.actor.name}, ${change}`);
  });
  return [...differences(partyFacts(before), partyFacts(after)), ...ofMembers];
}
