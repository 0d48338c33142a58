/** A modifier as the books print it: "+2", "−5", "+0". */
export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** A number with a true minus sign and at most two decimals. */
export const numeral = (value: number): string => String(Math.round(value * 100) / 100).replace("-", "−");

export const count = (amount: number, one: string, many = `${one}s`): string =>
  `${numeral(amount)} ${amount === 1 ? one : many}`;

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const listOf = (items: Iterable<string>, type: Intl.ListFormatType = "conjunction"): string =>
  new Intl.ListFormat("en", { type }).format(items);

/** "15 ft" or "6 ft 3 in", rounded down to the inch. */
export function feetText(feet: number): string {
  // The nudge keeps 8⅓ ft, which floats hold a hair short, from losing an inch.
  const inches = Math.floor(feet * 12 + 1e-6);
  if (inches % 12 === 0) return `${inches / 12} ft`;
  return inches < 12 ? `${inches} in` : `${Math.floor(inches / 12)} ft ${inches % 12} in`;
}

/** A length that someone gave, which must not be rounded to the inch: "12.2 ft", but still "7 ft 6 in". */
export const givenFeetText = (feet: number): string =>
  Number.isInteger(feet * 12) ? feetText(feet) : `${numeral(feet)} ft`;

/** "13 + 7 = 20" */
export const sumText = (die: number, total: number): string =>
  `${die} ${total < die ? "−" : "+"} ${Math.abs(total - die)} = ${numeral(total)}`;

/** Rounds to a whole percent, but never to a certainty that is not one. */
export function percent(chance: number): string {
  const whole = Math.round(chance * 100);
  if (whole % 100) return `${whole}%`;
  // The margin lets a sum of chances that floats hold a hair short count as certain.
  const isCertain = Math.abs(chance - whole / 100) < 1e-12;
  return `${isCertain ? whole : numeral(Math.min(99.99, Math.max(0.01, chance * 100)))}%`;
}
