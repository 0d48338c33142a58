/** Raised and lowered digits within a word or a number, or a symbol. */
const EXPONENT_OR_SYMBOL = /((?<=[\p{L}\d])[²³¹⁰-₉]+|\p{So})/u;

/** "㎏" becomes "kg". "10²" and "㎡" stay, as their plain forms would be read as 102, and as metres and a 2. */
function inPlainCharacters(text: string): string {
  const parts = text.split(EXPONENT_OR_SYMBOL).map((part, index) => {
    const plain = part.normalize("NFKC");
    const isExponentOrSymbol = index % 2 === 1;
    return isExponentOrSymbol && /\P{L}/u.test(plain) ? part : plain;
  });
  return parts.join("");
}

/** Undoes what keyboards and word processors do to signs, quotes, spaces and fractions. */
export function tidy(text: string): string {
  // These go first, as their plain forms would join the figure before them, or lose the quote.
  const parted = text
    .replace(/[¼-¾]/g, " $&")
    .replace(/[’‘′´`]/g, "'")
    .replace(/[”“″]|''/g, '"');
  return inPlainCharacters(parted)
    .replace(/[\u200b-\u200f\u2060\ufeff]/g, "")
    .replace(/[\u2010-\u2015−]/g, "-")
    .replace(/\s+/g, " ")
    .trim();
}
