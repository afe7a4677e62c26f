import type { Random } from "../random.ts";
import { type FilledBand, type FilledColumn, type FilledLine, linesOf } from "./fill.ts";
import { textOf } from "./value.ts";

const SENTENCE_WORDS = 6;
const AMOUNT = /\d[.,]\d\d(?![.,]?\d)/;
const FACTS = ["docNbr", "docDate", "customerNbr", "orderNbr"];

const fieldsOf = ({ cells }: FilledLine): string[] =>
  cells.flat().flatMap(({ states = [] }) => states.map(({ field }) => field));

/** A line that says nothing that could be false of another bill's fields or sums. */
const isNeutral = (line: FilledLine): boolean =>
  !line.isRepeated && fieldsOf(line).length === 0 && !AMOUNT.test(textOf(line.cells.flat()));

const isSentence = ({ cells }: FilledLine): boolean =>
  cells.length === 1 && textOf(cells[0]).split(" ").length >= SENTENCE_WORDS;

const isFact = ({ cells }: FilledLine): boolean =>
  cells.length === 2 && /^\D+$/.test(textOf(cells[0])) && /\d/.test(textOf(cells[1]));

/** Real bills are fuller than written ones. This adds other bills' sentences, and their further numbers and dates. */
export function clutter(bands: FilledBand[], others: FilledBand[], random: Random): FilledBand[] {
  const neutral = random.shuffle(linesOf(others).filter(isNeutral));
  const [sentences, facts] = [neutral.filter(isSentence), neutral.filter(isFact)];
  const withFacts = (column: FilledColumn): FilledColumn => {
    const lines = [...column.lines];
    const isList =
      lines.every(({ cells }) => cells.length === 2) && lines.flatMap(fieldsOf).some((field) => FACTS.includes(field));
    for (const { cells } of isList ? facts.splice(0, random.int(0, 3)) : [])
      lines.splice(random.int(0, lines.length), 0, { style: lines[0].style, cells });
    return { ...column, lines };
  };
  const full = bands.map((band) => ({ ...band, columns: band.columns.map(withFacts) }));
  for (let count = random.int(1, 3); count > 0 && sentences.length > 0; count--) {
    const style = random.chance(0.6) ? ({ size: "small" } as const) : {};
    const lines = sentences.splice(0, random.int(1, 5)).map(({ cells }) => ({ style, cells }));
    const columns = [{ from: 0, to: random.pick([1, 1, 0.6]), aligns: [0], lines }];
    full.splice(random.int(Math.ceil(full.length / 2), full.length), 0, { columns } as FilledBand);
  }
  return full;
}
