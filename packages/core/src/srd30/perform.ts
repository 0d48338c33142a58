import { AUDIENCE_REMEMBERS, earning, instrument } from "../common/perform.ts";
import { count, defineSkill, hours, lengthy } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const FORMS = [
  "Ballad",
  "Buffoonery",
  "Chant",
  "Comedy",
  "Dance",
  "Drama",
  "Drums",
  "Epic",
  "Flute",
  "Harp",
  "Juggling",
  "Limericks",
  "Lute",
  "Mandolin",
  "Melody",
  "Mime",
  "Ode",
  "Pan pipes",
  "Recorder",
  "Shalm",
  "Storytelling",
  "Trumpet",
];

export const { skill, earn } = defineSkill(
  rules,
  {
    id: "perform",
    ability: "cha",
    everyTask: instrument,
    checkRetry: AUDIENCE_REMEMBERS,
    effects: [
      {
        id: "forms",
        label: "Forms of performance",
        value: ({ ranks = 0 }) => ranks,
        text: (forms) => `Knows ${count(forms, "form")} of performance: one for each rank.`,
        inPrint: "Each rank gives one form of performance.",
      },
    ],
    references: [{ name: "Some forms of performance", columns: ["Form"], rows: FORMS.map((form) => [form]) }],
  },
  { earn: earning(lengthy("A day's performance", hours(2))) },
);
