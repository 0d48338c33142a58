import { costlyRetry, defineSkill, dmDc, hours, lengthy, passOrFail, task } from "../engine/authoring.ts";
import { rules } from "./rules.ts";

const RETRY = costlyRetry("Yes, but each try takes time and money, and repeated questions may draw attention.");
const ASKING_AROUND = { time: lengthy("1d4+1 hours", hours(2)), retry: RETRY };

export const { skill, hearNews, findOut } = defineSkill(
  rules,
  {
    id: "gather-information",
    ability: "cha",
    modifiers: [{ race: "half-elf", value: 2 }, { feat: "investigator", value: 2 }, { synergy: "knowledge:local" }],
    checkRetry: RETRY,
  },
  {
    hearNews: task({
      name: "Hear a city's news",
      summary:
        "Spend 1d4+1 hours and a few gp on drinks, and a DC 10 check brings you the main news. A higher result brings more.",
      keywords: 'tavern gossip ask around town "ask around rumors"',
      dc: [10],
      notes: [{ reason: "Costs a few gold pieces in drinks, and assumes that no one has cause to keep quiet." }],
      ...ASKING_AROUND,
      outcomes: { failure: "Learns nothing", success: "Hears the news" },
      outcome: passOrFail("Learns the main news: the higher the result, the better.", "Learns nothing of use."),
    }),

    findOut: task({
      name: "Ask after something specific",
      summary:
        "Tracking down one rumor, item or map takes 1d4+1 hours, and is usually DC 15 to 25. You can try again, but people may notice.",
      keywords: "rumor item map lead",
      inputs: { dc: { ...dmDc(), min: 15, hint: "Usually 15 to 25." } },
      dc: [{ input: "dc", label: "Set by the DM" }],
      ...ASKING_AROUND,
      outcomes: { failure: "No lead", success: "Finds a lead" },
      outcome: passOrFail("Tracks down the rumor, item or map.", "Turns up no lead."),
    }),
  },
);
