import { choice, type Reference } from "../../engine/authoring.ts";

export const trick = choice(
  "Trick",
  {
    attack: ["Attack: people, giants and animals", 20],
    "attack-anything": ["Attack any creature: counts as two tricks", 20],
    come: ["Come: to the handler", 15],
    defend: ["Defend: the handler, or someone named", 20],
    down: ["Down: break off a fight", 15],
    fetch: ["Fetch: bring an object", 15],
    guard: ["Guard: keep others from a place", 20],
    heel: ["Heel: follow closely, anywhere", 15],
    perform: ["Perform: sit up, roll over and the like", 15],
    seek: ["Seek: search an area for anything alive", 15],
    stay: ["Stay: wait in place", 15],
    track: ["Track: follow a scent", 20],
    work: ["Work: haul a medium or heavy load", 15],
  },
  { default: "come" },
);

export const purpose = choice(
  "Purpose",
  {
    "combat-riding": ["Combat riding", 20],
    "combat-riding-upgrade": ["Combat riding, for an animal trained for riding", 20],
    fighting: ["Fighting", 20],
    guarding: ["Guarding", 20],
    "heavy-labor": ["Heavy labor", 15],
    hunting: ["Hunting", 20],
    performance: ["Performance", 15],
    riding: ["Riding", 15],
  },
  { default: "riding", hint: "Warhorses and riding dogs already know combat riding." },
);

type Trick = typeof trick.default;
const COMBAT_RIDING: readonly Trick[] = ["attack", "come", "defend", "down", "guard", "heel"];

export const COURSES: Record<typeof purpose.default, { readonly weeks: number; readonly tricks: readonly Trick[] }> = {
  "combat-riding": { weeks: 6, tricks: COMBAT_RIDING },
  "combat-riding-upgrade": { weeks: 3, tricks: COMBAT_RIDING },
  fighting: { weeks: 3, tricks: ["attack", "down", "stay"] },
  guarding: { weeks: 4, tricks: ["attack", "defend", "down", "guard"] },
  "heavy-labor": { weeks: 2, tricks: ["come", "work"] },
  hunting: { weeks: 6, tricks: ["attack", "down", "fetch", "heel", "seek", "track"] },
  performance: { weeks: 5, tricks: ["come", "fetch", "heel", "perform", "stay"] },
  riding: { weeks: 3, tricks: ["come", "heel", "stay"] },
};

export const PURPOSE_TABLE: Reference = {
  name: "General purposes",
  columns: ["Purpose", "Weeks", "Tricks"],
  rows: purpose.rows.map(({ id, label }) => [label, String(COURSES[id].weeks), COURSES[id].tricks.join(", ")]),
};
