/** Whether an id is the skill's own, or one of its specialties. */
export const isOfSkill = (id: string, skillId: string): boolean =>
  id === skillId || (id[skillId.length] === ":" && id.startsWith(skillId));
