import type { FeatureGroup } from "./feature.ts";

const MONEY = /(?<![\d.,'/])(\d{1,9}(?:[.,']\d{3}){0,3})?[.,](\d\d)(?![\d%/]|[.,]\d)/;

/** The hundredths of a number printed with two decimals, whichever its separators. A hint, and not a parser. */
export function cents(text: string): number | undefined {
  const match = MONEY.exec(text);
  return match ? Number(match[0].replace(/\D/g, "")) : undefined;
}

const SHAPES = [
  MONEY,
  /(?<!\d)\d{1,4}([-/.])(\d{1,2}|\p{L}{3})\1\d{2,4}/u, // a date
  /(?<!\d)(19|20)\d\d(?!\d)/, // a year
  /\d:\d\d/, // a time
  /\d%/,
  /\p{Sc}/u,
  /^\p{Sc}?[-−(]\p{Sc}?\d|\d-$/u, // a negative number
  /^\d{5}\W?$/, // many countries' postcodes
  /\d{7}/, // a long code
  /@|www\.|\.com/i,
];

/** What a word looks like: money, a date, a year, a time, a percentage and so on. */
export const pattern: FeatureGroup = {
  size: SHAPES.length,
  compute: (words) => words.map(({ text }) => SHAPES.map((shape) => shape.test(text))),
};
