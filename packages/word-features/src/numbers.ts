import { perPage } from "./feature.ts";

/** A number on the page. It takes several words where spaces group its thousands. */
export interface PrintedNumber {
  words: number[];
  /** Without its sign. */
  value: number;
  decimals: number;
  percent: boolean;
}

/** Digits with separators, between whatever signs or short codes are glued to them. */
const NUMBER = /^[^\d\s]{0,4}?(\d{1,3}(?:[.,'’ ]\d{2,3})*[.,'’ ]\d{3}|\d{1,9})(?:[.,](\d{1,4}))?[^\d\s]{0,4}$/u;
const LEADING_GROUP = /^\D{0,4}\d{1,3}(?: \d{3})*$/;
const FURTHER_GROUP = /^\d{3}(?:[.,]\d{1,2})?\D{0,4}$/;

/** The page's numbers in reading order. These are hints for a model, which need no locale: `1.234` is a thousand. */
export const findNumbers = perPage(({ words, phrases }): PrintedNumber[] =>
  phrases.members.flatMap((phrase) => {
    const numbers: PrintedNumber[] = [];
    for (let start = 0, end = 1; start < phrase.length; start = end++) {
      let text = words[phrase[start]].text.replace(/\s/g, " ");
      while (end < phrase.length && LEADING_GROUP.test(text) && FURTHER_GROUP.test(words[phrase[end]].text)) {
        text += ` ${words[phrase[end++]].text}`;
      }
      const [, whole, fraction = ""] = (text.length < 30 && NUMBER.exec(text)) || [];
      if (whole === undefined) continue;
      numbers.push({
        words: phrase.slice(start, end),
        value: Number(`${whole.replace(/\D/g, "")}.${fraction}`),
        decimals: fraction.length,
        percent: text.includes("%") || (end < phrase.length && words[phrase[end]].text.startsWith("%")),
      });
    }
    return numbers;
  }),
);

/** Whether two amounts differ by no more than rounding to hundredths explains. */
export const agree = (a: number, b: number): boolean => Math.abs(a - b) < 0.0151;
