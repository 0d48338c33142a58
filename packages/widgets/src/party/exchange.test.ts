import { seededDice } from "@skillwright/core";
import { expect, test } from "vitest";
import { side } from "../testing/sides.ts";
import { removeOwnBonus, replaceInfluences, setOwnBonus, switchInfluence } from "../views/people/chip-edits.ts";
import { forSending } from "./times.ts";

const SKILLS = ["hide", "spot", "climb"];
const FEATS = ["run", "track", "alertness"];

const withActor = (fields) => (member) => ({ ...member, actor: { ...member.actor, ...fields(member.actor) } });
const stateOf = ({ actor, switchedOff = [] }, entry) => [
  (actor.affectedBy ?? []).filter((id) => id.startsWith(entry)),
  switchedOff.filter((id) => id.startsWith(entry)),
];

/** Each gives the name of a value, an edit of it, and how to read it. They know nothing of paths or stamps. */
const EDITS = [
  (pick, figure) => {
    const skill = pick(SKILLS);
    return [
      skill,
      withActor(({ totals }) => ({ totals: { ...totals, [skill]: figure } })),
      ({ actor }) => actor.totals?.[skill],
    ];
  },
  (pick) => {
    const skill = pick(SKILLS);
    const without = ({ totals: { [skill]: _, ...rest } = {} }) => ({
      totals: Object.keys(rest).length ? rest : undefined,
    });
    return [skill, withActor(without), ({ actor }) => actor.totals?.[skill]];
  },
  (pick) => {
    const feat = pick(FEATS);
    const toggled = ({ feats = [] }) => {
      const next = feats.includes(feat) ? feats.filter((each) => each !== feat) : [...feats, feat];
      return { feats: next.length > 0 ? next : undefined };
    };
    return [feat, withActor(toggled), ({ actor }) => actor.feats?.includes(feat) ?? false];
  },
  (_, figure) => [
    "negative-level",
    replaceInfluences((id) => id.startsWith("negative-level"), `negative-level:${figure}`),
    (member) => stateOf(member, "negative-level"),
  ],
  (pick) => [
    "rage",
    pick([
      replaceInfluences((id) => id === "rage", "rage"),
      switchInfluence("rage", false),
      switchInfluence("rage", true),
      replaceInfluences((id) => id === "rage"),
    ]),
    (member) => stateOf(member, "rage"),
  ],
  (pick, value) => {
    const bonus = { label: "Luck", skills: ["all"], value, isOn: pick([true, false]) };
    return [
      "luck",
      pick([setOwnBonus(bonus), setOwnBonus(bonus), removeOwnBonus(bonus)]),
      ({ ownBonuses }) => ownBonuses?.[0]?.value,
    ];
  },
];

function play(seed, clockErrors) {
  const dice = seededDice(seed);
  const pick = (list) => list[dice.roll(list.length) - 1];
  const first = side().add({ id: "a", actor: { name: "A" } }, { id: "b", actor: { name: "B" } });
  const sides = [
    first,
    ...Array.from({ length: dice.roll(3) }, () => side(forSending(first.party), pick(clockErrors))),
  ];
  const [links, latest, removed, added] = [[], new Map(), new Set(), ["a", "b"]];

  for (let step = 0; step < 60; step++) {
    const [who, kind] = [pick(sides), dice.roll(20)];
    const member = who.party.members.length > 0 && pick(who.party.members);
    if (kind <= 4) links.push(forSending(who.party));
    else if (kind <= 8 && links.length > 0) who.takeAll(pick(links));
    else if (kind === 9) who.add({ id: `${added.push(`${step}`) && step}`, actor: { name: `${step}` } });
    else if (kind === 10 && member) who.remove(removed.add(member.id) && member.id);
    else if (member) {
      const [name, edit, read] = pick(EDITS)(pick, dice.roll(9));
      const value = read(who.editMember(member.id, edit).member(member.id));
      const isEdit = JSON.stringify(value) !== JSON.stringify(read(member));
      if (isEdit) latest.set(`${member.id} ${name}`, { id: member.id, value, read });
    }
  }
  for (const _round of [1, 2]) for (const from of sides) for (const to of sides) to.takeAll(forSending(from.party));
  return { sides, latest, kept: added.filter((id) => !removed.has(id)) };
}

/** The order of a list of ids means nothing. */
const membersOf = ({ party }) =>
  JSON.parse(JSON.stringify(party.members), (_, value) =>
    typeof value[0] === "string" ? (value.toSorted?.() ?? value) : value,
  );

const SEEDS = Array.from({ length: 60 }, (_, seed) => seed);

test("sides that pass links late, twice and out of order all agree, on the latest edit of each value", () => {
  for (const seed of SEEDS) {
    const { sides, latest, kept } = play(seed, [0]);
    const [first] = sides;
    for (const other of sides) expect(membersOf(other), `seed ${seed}`).toEqual(membersOf(first));
    expect(
      first.party.members.map(({ id }) => id),
      `seed ${seed}`,
    ).toEqual(kept);
    for (const [name, { id, value, read }] of latest)
      if (kept.includes(id)) expect(read(first.member(id)), `seed ${seed}, ${name}`).toEqual(value);
  }
});

test("and with clocks a day apart, they still have nothing left to offer each other", () => {
  for (const seed of SEEDS.slice(0, 20)) {
    const { sides } = play(seed, [0, 86_400_000, -86_400_000]);
    for (const from of sides)
      for (const to of sides) expect(to.offers(forSending(from.party)), `seed ${seed}`).toEqual([]);
  }
});
