import { AUDIENCE_REMEMBERS, earning, instrument } from "../common/perform.ts";
import { defineSkill, hours, lengthy } from "../engine/authoring.ts";
import { toId } from "../engine/names.ts";
import * as music from "./helpers/perform-bardic-music.ts";
import { rules } from "./rules.ts";

const CATEGORIES = [
  ["Act", "Comedy, drama, mime"],
  ["Comedy", "Buffoonery, limericks, jokes"],
  ["Dance", "Ballet, waltz, jig"],
  ["Keyboard instruments", "Harpsichord, piano, pipe organ"],
  ["Oratory", "Epic, ode, storytelling"],
  ["Percussion instruments", "Bells, chimes, drums, gong"],
  ["String instruments", "Fiddle, harp, lute, mandolin"],
  ["Wind instruments", "Flute, pan pipes, recorder, shawm, trumpet"],
  ["Sing", "Ballad, chant, melody"],
] as const;

export const { skill, earn, countersong, fascinate } = defineSkill(
  rules,
  {
    id: "perform",
    ability: "cha",
    specialties: CATEGORIES.map(([name]) => toId(name)),
    everyTask: instrument,
    checkRetry: AUDIENCE_REMEMBERS,
    effects: music.SONGS,
    references: [{ name: "Categories of performance", columns: ["Category", "Examples"], rows: CATEGORIES }],
  },
  {
    earn: earning(lengthy("From an evening to a full day", hours(2))),
    countersong: music.countersong,
    fascinate: music.fascinate,
  },
);
