export const KNOWLEDGE_FIELDS: readonly string[] = [
  "arcana",
  "architecture-and-engineering",
  "dungeoneering",
  "geography",
  "history",
  "local",
  "nature",
  "nobility-and-royalty",
  "psionics",
  "religion",
  "the-planes",
];
