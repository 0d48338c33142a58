export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const numeral = (value: number): string => `${Math.round(value * 100) / 100}`.replace("-", "−");

/** "13 + 7 = 20" */
export const sum = (die: number, total: number): string =>
  `${die} ${signed(total - die).replace(/./, "$& ")} = ${numeral(total)}`;

/** Rounds to a whole percent, but never to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole % 100) return `${whole}%`;
  // The margin lets a sum of chances that floats hold a hair short count as certain.
  const isCertain = Math.abs(chance - whole / 100) < 1e-12;
  return `${isCertain ? whole : numeral(Math.min(99.99, Math.max(0.01, chance * 100)))}%`;
}

export function length(feet: number): string {
  const inches = Math.floor(feet * 12 + 1e-6);
  return `${Math.floor(inches / 12)} ft${inches % 12 ? ` ${inches % 12} in` : ""}`;
}

export const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

export const kebabCase = (name: string): string => name.replace(/[A-Z]/g, "-$&").toLowerCase();
