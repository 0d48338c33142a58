/** An id for each entry of a ruleset's catalogue, at its strongest. One that takes a skill takes `skillId`. */
export const everyInfluence = ({ rules }, skillId = "hide") =>
  Object.values(rules.influences).map(({ id, parameter }) => {
    if (!parameter) return id;
    return `${id}:${parameter.kind === "skill" ? skillId : Math.min(parameter.most, parameter.kind === "count" ? 12 : Infinity)}`;
  });
