import type { FeatureGroup } from "./feature.ts";
import { cents } from "./pattern.ts";

/** A sum's terms are sought among this many amounts on either side of it, which keeps the time linear. */
const REACH = 8;
const SIZE = 11;

/** How an amount relates to the page's others: its size, its repeats, and the sums that it is part of. */
export const amounts: FeatureGroup = {
  size: SIZE,
  compute(words) {
    const found = words.flatMap(({ text }, word) => {
      const value = cents(text);
      return value ? [{ word, value }] : [];
    });
    const places = new Map<number, number[]>();
    for (const { word, value } of found) places.get(value)?.push(word) ?? places.set(value, [word]);
    const ranks = new Map([...places.keys()].sort((a, b) => b - a).map((value, rank) => [value, rank]));
    const [largest] = ranks.keys();

    const [sums, terms] = [new Set<number>(), new Set<number>()];
    // A total follows its terms (net + tax), and comes before what is paid and given back (cash - change).
    const [follows, precedes] = [new Set<number>(), new Set<number>()];
    found.forEach(({ value }, index) => {
      const before = found.slice(Math.max(0, index - REACH), index).map((amount) => amount.value);
      const after = found.slice(index + 1, index + 1 + REACH).map((amount) => amount.value);
      before.forEach((term, at) => {
        if (before.includes(value - term, at + 1)) {
          sums.add(value);
          terms.add(term).add(value - term);
          follows.add(index);
        }
      });
      if (after.some((paid, at) => after.includes(paid - value, at + 1))) precedes.add(value);
    });

    const rows = words.map((): (number | boolean)[] => Array(SIZE).fill(0));
    found.forEach(({ word, value }, index) => {
      const repeats = places.get(value) as number[];
      rows[word] = [
        value === largest,
        value / largest,
        1 / (1 + (ranks.get(value) as number)),
        value % 100 === 0,
        Math.min(repeats.length - 1, 4) / 2,
        repeats[0] === word,
        repeats.at(-1) === word,
        sums.has(value),
        terms.has(value),
        follows.has(index),
        precedes.has(value),
      ];
    });
    return rows;
  },
};
