import type { FeatureGroup } from "./feature.ts";
import { cents } from "./pattern.ts";

/** A sum's terms are sought among this many amounts on either side of it, which keeps the time linear. */
const REACH = 8;
const SIZE = 15;

/** How an amount relates to the page's others: its size, its repeats, and the sums and roundings that it is part of. */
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

    const [sums, terms, paidFor] = [new Set<number>(), new Set<number>(), new Set<number>()];
    // By place, and not by value: a total follows its terms, and what is paid and given back follow it.
    const [follows, paid, change] = [new Set<number>(), new Set<number>(), new Set<number>()];
    const values = found.map(({ value }) => value);
    const before = (index: number): number[] => values.slice(Math.max(0, index - REACH), index);
    const after = (index: number): number[] => values.slice(index + 1, index + 1 + REACH);
    values.forEach((value, index) => {
      before(index).forEach((term, at, earlier) => {
        if (!earlier.includes(value - term, at + 1)) return;
        sums.add(value);
        terms.add(term).add(value - term);
        follows.add(index);
      });
      after(index).forEach((payment, at, later) => {
        const back = later.indexOf(payment - value, at + 1);
        if (back < 0) return;
        paidFor.add(value);
        paid.add(index + 1 + at);
        change.add(index + 1 + back);
      });
    });
    const roundsTo = (from: number, to: number): boolean => from % 5 !== 0 && to % 5 === 0 && Math.abs(from - to) < 5;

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
        paidFor.has(value),
        paid.has(index),
        change.has(index),
        after(index).some((later) => roundsTo(value, later)),
        before(index).some((earlier) => roundsTo(earlier, value)),
      ];
    });
    return rows;
  },
};
