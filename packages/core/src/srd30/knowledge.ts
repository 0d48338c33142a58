import * as knowing from "../common/knowledge.ts";
import { DM_SETS_TIME, defineSkill } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

export const { skill, answer, bardic } = defineSkill(
  rules,
  {
    ...knowing.HEADER,
    specialties: ["arcana", "nature", "religion"],
    everyTask: {
      notes: [
        {
          when: ({ trained }) => !trained,
          reason: "The 3.0 entry gives common knowledge no DC. This takes it to mean a really easy question.",
        },
      ],
    },
    gaps: [
      "The 3.0 sources name only arcana, nature and religion as fields. Any other field is accepted.",
      "The 3.0 text on bardic knowledge is not at hand, so it follows 3.5.",
    ],
  },
  { answer: knowing.answer(DM_SETS_TIME), bardic: knowing.bardic(), check: knowing.check },
);
