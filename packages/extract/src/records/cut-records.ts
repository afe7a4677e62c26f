import { compactIban, type Field, fold, isValidIban } from "@kie/document";
import type { Line, Piece } from "./find-pieces.ts";

/** A record's cells by their fields' names. A cell that wraps has several pieces. */
export type Cells = Map<string, Piece[]>;

/** More than any cut is worth, so that a record starts only where a field repeats. */
const RECORD_COST = 4;
/** Prose may state a record's value twice. Doing so for two fields is more likely a new record. */
const ECHO_COST = 2.2;
/** Of two cuts, the one that joins fewer pieces into cells is better, and those of one span are the easiest to join. */
const [WRAP_COST, TAIL_COST] = [0.6, 0.5];
/** How many line heights may lie between two lines of one cell. */
const MAX_WRAP = 3.5;
/** Bounds the search. No real record has this many pieces, nor a cell this many lines. */
const MAX_PIECES = 120;
const MAX_LINES = 30;

/** The end of a sentence, or the number or bullet of a list's entry. */
const SENTENCE_MARK = /[.;]$|^(?:\d+[-)]|[-•*])$/;
const CONJUNCTION = /^(?:and|et|und|en|y|e|ve)$/i;

const pitch = (above: Line, below: Line) => (below.middle - above.middle) / below.height;
const isStacked = (a: Piece, b: Piece) =>
  a.line !== b.line && Math.min(a.box[2], b.box[2]) + a.line.height > Math.max(a.box[0], b.box[0]);

/** Whether `next` may carry on the cell that ends with `cell`: in the same span, beside it, or wrapped below it. */
function continues({ type }: Field, cell: Piece[], next: Piece, tabular: boolean, lines: Line[]): boolean {
  const last = cell[cell.length - 1];
  if (type === "iban") {
    const [soFar, whole] = [cell, [...cell, next]].map((some) => compactIban(some.map(({ text }) => text).join("")));
    return (
      !isValidIban(soFar) &&
      isStacked(last, next) &&
      (isValidIban(whole) || !/^[A-Z]{2}\d\d/.test(whole.slice(soFar.length)))
    );
  }
  if (type !== "text") return false;
  if (next.tail) return true;
  if (!tabular) return false;
  const opensLine = next.column === 0 && next.line.number === last.line.number + 1;
  const runsOn = last.column + last.end - last.start === last.line.words.length && opensLine;
  const around = lines.slice(Math.max(cell[0].line.number, next.line.number - MAX_LINES), next.line.number + 1);
  if (!runsOn && !around.some(({ columned }) => columned)) return false;
  if (last.line === next.line) return next.box[0] - last.box[2] < 8 * next.line.height;
  const near = last.page === next.page ? pitch(last.line, next.line) <= MAX_WRAP : last.page + 1 === next.page;
  return near && cell.some((piece) => isStacked(piece, next));
}

/** A tight table has no wide gaps, but shows itself by a field whose values nearly all stand under each other. */
function markColumns(figures: Piece[]): void {
  for (const field of new Set(figures.map((piece) => piece.field))) {
    const column = figures.filter((piece) => piece.field === field);
    const flush = (a: Piece, b: Piece) =>
      [0, 2].some((edge) => Math.abs(a.box[edge] - b.box[edge]) < a.line.height / 3);
    const stacked = column.slice(1).filter((piece, above) => flush(column[above], piece));
    if (stacked.length > 0.7 * (column.length - 1) && stacked.length > 0)
      for (const { line } of column) line.columned = true;
  }
}

/** What the break between two lines is worth: more for a wider gap, and nothing where running text wraps. */
function breakScore(above: Line, below: Line): number {
  if (above.page !== below.page) return 0.75;
  const [end, nextEnd] = [above, below].map(({ words }) => words[words.length - 1].box[2]);
  const full = above.words.length >= 5 && end > nextEnd - 10 * above.height;
  if (full && !above.columned && !below.columned && pitch(above, below) < 2) return 0;
  return Math.min(0.95, 0.7 * Math.log1p(Math.max(0, pitch(above, below))));
}

/** How much it speaks for a new record to start at each piece, up to `RECORD_COST - ECHO_COST`. */
function cutScores(pieces: Piece[], lines: Line[], isText: (piece: Piece) => boolean): number[] {
  const figured = new Set(pieces.filter((piece) => !isText(piece)).map(({ line }) => line));
  // A wrapped row has its figures on its first line, unless the table begins with text alone and ends with figures.
  const [opens, closes] = [pieces[0], pieces[pieces.length - 1]].map(({ line }) => figured.has(line));
  return pieces.map((piece, index) => {
    const before = pieces[index - 1];
    if (!before) return 0;
    if (piece.tail && !piece.line.columned && !before.line.columned) return -1;
    const between = lines.slice(before.line.number, piece.line.number + 1);
    const space = between.slice(1).reduce((most, line, at) => Math.max(most, breakScore(between[at], line)), 0);
    const [last = "", ...passed] = between
      .flatMap(({ words }, at) => words.slice(0, at === between.length - 1 ? piece.column : undefined))
      .slice(before.column + before.end - before.start - 1)
      .map(({ text }) => text);
    // A name may end in a full stop of its own.
    const ended = (isText(before) ? /;$/ : /[.;]$/).test(last) || passed.some((text) => SENTENCE_MARK.test(text));
    const aligned = space > 0 && (opens ? figured.has(piece.line) : closes && figured.has(before.line));
    return (
      space +
      (ended ? 0.4 : 0.2 * Number(passed.some((text) => CONJUNCTION.test(text)))) +
      0.15 * Number(piece.field === pieces[0].field || (space > 0 && piece.column === 0)) +
      (opens === closes ? 0.1 : 0.2) * Number(aligned) +
      0.05 * Number(!piece.tail && !/^\p{Ll}/u.test(piece.text))
    );
  });
}

/**
 * Cuts a group's pieces, in reading order, into as few records as hold each field once. Where there is a choice, a
 * record starts after a wider gap, at a new line or sentence, and as the first one does. The same serves the rows of a
 * table and running prose.
 */
export function cutRecords(pieces: Piece[], lines: Line[], fields: Record<string, Field>): Cells[] {
  if (pieces.length === 0) return [];
  const isText = (piece: Piece) => fields[piece.field].type === "text";
  // With text alone, nothing tells a wrapped cell from the next row.
  const tabular = !pieces.every(isText);
  markColumns(pieces.filter((piece) => !isText(piece)));
  const scores = cutScores(pieces, lines, isText);

  /** Adds a piece to a record, and gives the cost: `Infinity` if it can't belong there. */
  function extend(cells: Cells, piece: Piece): number {
    const cell = cells.get(piece.field);
    if (!cell) cells.set(piece.field, [piece]);
    else if (continues(fields[piece.field], cell, piece, tabular, lines)) cell.push(piece);
    else {
      const echoes = cells.size > 1 && !isStacked(cell[0], piece) && fold(cell[0].text) === fold(piece.text);
      return echoes ? ECHO_COST : Infinity;
    }
    return !cell ? 0 : piece.tail ? TAIL_COST : WRAP_COST;
  }

  const best = Array.from({ length: pieces.length + 1 }, (_, end) => ({ cost: end === 0 ? 0 : Infinity, start: 0 }));
  for (let start = 0; start < pieces.length; start++) {
    const cells: Cells = new Map();
    let cost = best[start].cost + RECORD_COST - scores[start];
    for (let end = start + 1; end <= Math.min(pieces.length, start + MAX_PIECES) && cost < Infinity; end++) {
      cost += extend(cells, pieces[end - 1]);
      if (cost <= best[end].cost) best[end] = { cost, start };
    }
  }
  const records: Cells[] = [];
  for (let end = pieces.length; end > 0; end = best[end].start) {
    const cells: Cells = new Map();
    for (const piece of pieces.slice(best[end].start, end)) extend(cells, piece);
    records.push(cells);
  }
  return records.reverse();
}
