/** The skills of "Bluff, Diplomacy". A comma inside brackets is part of a specialty. */
export const splitChoice = (text: string): string[] =>
  text
    .split(/,(?![^([]*[)\]])/)
    .map((name) => name.trim())
    .filter(Boolean);
