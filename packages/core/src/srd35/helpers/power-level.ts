import { number } from "../../engine/authoring.ts";

export const powerLevel = number("Power level", { keywords: "level", min: 1, max: 9, default: 1 });
