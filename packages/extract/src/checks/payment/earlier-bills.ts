import { type Cell, cellsOf, type Page, type Word } from "@kie/document";
import type { Notice } from "@kie/notices";

/** A table may have so many lines of headings before its first row. */
const MAX_HEADINGS = 2;
/** In heights of a line: a wider gap ends a table. */
const MAX_GAP = 1.6;

const shapeOf = (text: string): string => text.replace(/\d/g, "9");
const wordsOf = (line: Cell[]): Word[] => line.flatMap(({ words }) => words);
const isRow = (line: Cell[]): boolean => line.length > 2 && line.filter(({ text }) => /\d/.test(text)).length > 1;

/** `A-16` comes before `A-17` in one series. */
const precedes = (text: string, number: string): boolean =>
  text < number && shapeOf(text) === shapeOf(number) && text.startsWith(number.slice(0, number.length >> 1));

/** The rows of the table that starts under a line. */
function rowsUnder(lines: Cell[][], heading: number): Cell[][] {
  const first = lines.findIndex((line, at) => at > heading && at <= heading + 1 + MAX_HEADINGS && isRow(line));
  if (first < 0) return [];
  const end = lines.findIndex((line, at) => {
    if (at <= first) return false;
    const [{ box }, { box: over }] = [line[0], lines[at - 1][0]];
    return !isRow(line) || box[1] - over[3] > MAX_GAP * (box[3] - box[1]);
  });
  return lines.slice(first, end < 0 ? undefined : end);
}

/**
 * The words in rows about earlier bills, whose `Paid` or `Cancelled` is not this one's. Such a row stands under a heading
 * that says so, or has an earlier number of this document's series.
 *
 * @param number this document's own. A row that has it is about this document, wherever it stands
 */
export function wordsOfEarlierBills(page: Page, headings: Notice[], number = ""): Word[] {
  const lines = [...new Set(cellsOf(page.words).map(({ line }) => line))];
  const listed = headings.flatMap(({ words: [word] }) => {
    const at = lines.findIndex((line) => wordsOf(line).includes(word));
    return at < 0 ? [] : rowsUnder(lines, at);
  });
  const numbered = lines.filter((line) => isRow(line) && wordsOf(line).some(({ text }) => precedes(text, number)));
  return [...listed, ...numbered]
    .filter((line) => !number || !line.some(({ text }) => ` ${text} `.includes(` ${number} `)))
    .flatMap(wordsOf);
}
