import { noRetry, task, weeks } from "../../engine/authoring.ts";

/** The week's pay of a Craft or a Profession. */
export const earn = task({
  name: "Earn a week's wage",
  summary: "A week of work pays half your result in gp. With no ranks you do not roll, and earn about 1 sp a day.",
  keywords: "income money pay living work job laborer downtime",
  untrained: true,
  automatic: [
    {
      when: ({ trained }) => !trained,
      reason: "With no ranks, the pay is a laborer's, and is not rolled.",
      inPrint: false,
    },
  ],
  notes: [{ when: ({ trained }) => trained, reason: "The wage rounds down, and is never negative." }],
  time: weeks(1),
  retry: noRetry("No: the wage stands, and the next week brings a new check."),
  fields: { gp: 0, spPerDay: 0 },
  outcomes: { untrained: "A laborer's pay", wage: "A week's wage" },
  outcome({ trained, total }) {
    if (!trained) return { id: "untrained", text: "Earns about 1 sp a day as a laborer or assistant.", spPerDay: 1 };
    const gp = Math.max(0, Math.floor(total / 2));
    return { id: "wage", text: `Earns ${gp > 0 ? `${gp} gp` : "nothing"} for the week.`, gp };
  },
});
