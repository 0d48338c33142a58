import { numeral } from "../engine/wording.ts";
import { METRIC } from "./units.ts";

const NUMBER = String.raw`\d+(?:,\d{3})*(?:\.\d+)?`;
// "6 in" is a length only where "in" is not the preposition.
const INCHES = String.raw`in\b(?! (?!is\b|wide|tall|high|back|and|or|to|per)\w)`;
const MEASURE = new RegExp(
  // The word boundary keeps the dice of "3d6 × 10 ft" from being read as a length.
  String.raw`(?:\b(${NUMBER})( to |–| by | × ))?(${NUMBER}) (ft\b|lb\b|miles?\b|${INCHES})(?: (\d+) ${INCHES})?`,
  "g",
);

/** Rewrites each measure in a sentence or label, such as "6 ft 3 in" or "50 lb", in metric. */
export function toMetric(text: string): string {
  return text.replace(
    MEASURE,
    (_, from: string | undefined, joint: string, amount: string, name: string, inches = "0") => {
      const { unit, factor } = METRIC[(name === "mile" ? "miles" : name) as keyof typeof METRIC];
      const convert = (figure: string, extra = 0): string =>
        numeral((Number(figure.replaceAll(",", "")) + extra) * factor);
      return `${from ? convert(from) + joint : ""}${convert(amount, Number(inches) / 12)} ${unit}`;
    },
  );
}
