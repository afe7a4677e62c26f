import type { FeatureGroup } from "./feature.ts";
import { alignedNumbers } from "./logical.ts";
import { agree, findNumbers } from "./numbers.ts";
import { NONE } from "./skyline.ts";

/** Sums are sought among this many of the page's largest amounts, and columns are added up over this many rows. */
const LARGEST = 12;
const ROWS = 40;
const SIZE = 16;
/** Tax is at most this share of what it is charged on. */
const HIGHEST_RATE = 0.28;

const hundredths = (value: number): number => Math.round(100 * value);

/** A number's part in the page's arithmetic, wherever the other parts stand: net and tax, a rate, a column's sum. */
export const totals: FeatureGroup = {
  size: SIZE,
  compute(words, structure) {
    const numbers = findNumbers(structure());
    const { above } = alignedNumbers(structure());
    const isMoney = ({ decimals, percent }: (typeof numbers)[number]): boolean => decimals === 2 && !percent;
    const counts = new Map<number, number>();
    for (const { value } of numbers.filter(isMoney))
      counts.set(hundredths(value), 1 + (counts.get(hundredths(value)) ?? 0));
    const largest = [...counts.keys()].sort((a, b) => b - a).slice(0, LARGEST);
    const rates = [...new Set(numbers.map(({ value }) => value).filter((value) => value > 1 && value <= 28))].slice(
      -40,
    );

    const [sums, greater, lesser, gross, net, tax, base, levy, rate] = Array.from(
      { length: 9 },
      () => new Set<number>(),
    );
    const near = (value: number): number | undefined => [value, value - 1, value + 1].find((some) => counts.has(some));
    for (const [rank, whole] of largest.entries()) {
      for (const part of largest.slice(rank + 1)) {
        const rest = near(whole - part);
        if (!rest || rest > part) continue;
        sums.add(whole);
        greater.add(part);
        lesser.add(rest);
        if (rest > HIGHEST_RATE * part || gross.size > 0) continue;
        gross.add(whole);
        net.add(part);
        tax.add(rest);
      }
      for (const percent of rates) {
        const charged = whole >= 200 && near(Math.round((whole * percent) / 100));
        if (!charged) continue;
        base.add(whole);
        levy.add(charged);
        rate.add(hundredths(percent));
      }
    }

    const [columnSums, columnTerms] = [new Set<number>(), new Set<number>()];
    numbers.forEach(({ value }, index) => {
      const terms: number[] = [];
      for (let at = above[index], sum = 0; at !== NONE && sum < value && terms.length < ROWS; at = above[at]) {
        sum += numbers[at].value;
        if (terms.push(at) < 2 || !agree(sum, value)) continue;
        columnSums.add(hundredths(value));
        for (const term of terms) columnTerms.add(term);
      }
    });

    const rows = words.map((): (number | boolean)[] => Array(SIZE).fill(0));
    numbers.forEach((number, index) => {
      const key = hundredths(number.value);
      const rank = isMoney(number) ? largest.indexOf(key) : NONE;
      const row = [
        true,
        Math.min(2, Math.log10(1 + number.value) / 4),
        rank === NONE ? 0 : 1 / (1 + rank),
        key === 0,
        Math.min(4, counts.get(key) ?? 0) / 4,
        ...[sums, greater, lesser, gross, net, tax, base, levy, rate, columnSums].map((set) => set.has(key)),
        columnTerms.has(index),
      ];
      for (const word of number.words) rows[word] = row;
    });
    return rows;
  },
};
