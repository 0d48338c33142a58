import { SKILL_IDS } from "../generated/skill-ids.ts";

/** Reads a `skill` attribute: "Move Silently", "knowledge:arcana" or "Knowledge (arcana)". */
export function readSkillName(text = ""): [skill: string, isBuiltIn: boolean, specialty?: string | undefined] {
  const [skill = "", specialty] = text.split(/[:(]/).map((part) =>
    part
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-"),
  );
  return [skill, SKILL_IDS.includes(skill), specialty];
}
