import { choice } from "../../engine/authoring.ts";

/** How well an observer knows the person whom a disguise copies. Disguise and Spot both read it. */
export const familiarity = choice("Observer knows the person copied", {
  none: "No, or no one is copied",
  sight: ["Knows them by sight", 4],
  friend: ["Friend or associate", 6],
  "close-friend": ["Close friend", 8],
  intimate: ["Intimate", 10],
});
