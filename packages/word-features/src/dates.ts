import { parseDate } from "@kie/document";
import type { FeatureGroup } from "./feature.ts";

const SIZE = 6;
/** A date is one word with separators, or up to five that end in a year: `3 de mayo de 2026`. */
const ONE_WORD = /^\d{1,4}[-/.]\w{1,9}[-/.]\d{2,4}/;
const YEAR = /^(?:19|20)\d\d\W?$/;
const MOST_WORDS = 5;

/** Which words form a date, and where that date falls among the page's others. An ambiguous date is read both ways. */
export const dates: FeatureGroup = {
  size: SIZE,
  compute(words, structure) {
    const found = structure().phrases.members.flatMap((phrase) =>
      phrase.flatMap((word, end) => {
        const { text } = words[word];
        const lengths = ONE_WORD.test(text) ? [1] : YEAR.test(text) ? [3, MOST_WORDS] : [];
        for (const length of lengths.filter((length) => length <= end + 1)) {
          const own = phrase.slice(end + 1 - length, end + 1);
          const printed = own.map((index) => words[index].text).join(" ");
          const days = parseDate(printed.replace(/[.,;)]$/, "")).map((date) => Date.parse(date) / 864e5);
          if (days.length > 0) return [{ own, days }];
        }
        return [];
      }),
    );
    // The reading that most of the page's dates lie close to.
    const middle = found.flatMap(({ days }) => days).sort((a, b) => a - b)[found.length >> 1];
    const chosen = found.map(({ days }) => days.toSorted((a, b) => Math.abs(a - middle) - Math.abs(b - middle))[0]);
    const counts = new Map<number, number>();
    for (const day of chosen) counts.set(day, 1 + (counts.get(day) ?? 0));
    const ranks = new Map([...counts.keys()].sort((a, b) => a - b).map((day, rank) => [day, rank]));

    const rows = words.map((): (number | boolean)[] => Array(SIZE).fill(0));
    found.forEach(({ own }, index) => {
      const rank = ranks.get(chosen[index]) as number;
      const repeats = Math.min(3, (counts.get(chosen[index]) as number) - 1) / 3;
      const row = [true, index === 0, rank === 0, rank === ranks.size - 1, rank / (ranks.size - 1 || 1), repeats];
      for (const word of own) rows[word] = row;
    });
    return rows;
  },
};
