import { type FeatureGroup, perPage } from "./feature.ts";
import { agree, findNumbers, type PrintedNumber } from "./numbers.ts";
import { NONE, nearestInColumn } from "./skyline.ts";
import type { Structure } from "./structure.ts";

/** A title is this many times as tall as the median word. */
const TITLE_HEIGHT = 1.3;
/** A trigram is drawn from this many aligned numbers, so that a tax rate or a discount may stand between. */
const REACH = 4;

type Role = "sum" | "term" | "product" | "factor";

/** For each number, those before it in its line and those above it in its column, nearest first. */
export const alignedNumbers = perPage((structure): { before: Int32Array; above: Int32Array } => {
  const numbers = findNumbers(structure);
  const lines = structure.lines.members.map((): number[] => []);
  const before = Int32Array.from(numbers, ({ words }, index) => {
    const line = lines[structure.lines.of[words[0]]];
    return line[line.push(index) - 2] ?? NONE;
  });
  const boxes = numbers.map(({ words }) => structure.words[words[words.length - 1]].box);
  return { before, above: nearestInColumn(boxes, lines) };
});

const findRoles = perPage((structure): Record<Role, Set<number>> => {
  const numbers = findNumbers(structure);
  const roles = {
    sum: new Set<number>(),
    term: new Set<number>(),
    product: new Set<number>(),
    factor: new Set<number>(),
  };
  const mark = (role: Role, ...some: PrintedNumber[]): void => {
    for (const { words } of some) for (const word of words) roles[role].add(word);
  };
  const share = ({ value, percent }: PrintedNumber): number => (percent ? value / 100 : value);
  for (const previous of Object.values(alignedNumbers(structure))) {
    numbers.forEach((result, index) => {
      const earlier: PrintedNumber[] = [];
      for (let at = previous[index]; at !== NONE && earlier.length < REACH; at = previous[at])
        earlier.push(numbers[at]);
      for (const [place, a] of earlier.entries()) {
        for (const b of earlier.slice(place + 1)) {
          if (a.value === 0 || b.value === 0) continue;
          if (agree(a.value + b.value, result.value)) {
            mark("sum", result);
            mark("term", a, b);
          }
          if (agree(share(a) * share(b), result.value)) {
            mark("product", result);
            mark("factor", a, b);
          }
        }
      }
    });
  }
  return roles;
});

function flag(holds: (structure: Structure, word: number) => boolean): FeatureGroup {
  return { size: 1, compute: (words, structure) => words.map((_, word) => [holds(structure(), word)]) };
}

const having = (role: Role): FeatureGroup => flag((structure, word) => findRoles(structure)[role].has(word));

/** Hamdi's logical features: large print, and the parts of sums and products of three aligned numbers. */
export const LOGICAL = {
  isTitle: flag(({ words, unit }, word) => words[word].box[3] - words[word].box[1] >= TITLE_HEIGHT * unit),
  isSum: having("sum"),
  isTerm: having("term"),
  isProduct: having("product"),
  isFactor: having("factor"),
};
