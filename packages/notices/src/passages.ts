import { type Cell, cellsOf, type Page, pageText, type Word } from "@kie/document";
import { EMPTY_BOX, TICKED_BOX, ticksIn } from "./ticks.ts";

/** Words that are read together: a sentence, a stamp, or a caption with its value, parted by a tab. */
export interface Passage {
  text: string;
  words: Word[];
}

/** A caption has at most this many words, and a longer cell is prose. */
const SHORT = 5;
/** A watermark or a stamp is this many times as tall as the page's usual word. */
const STAMP = 2.5;
const UNTICKED = new RegExp(`(?:${EMPTY_BOX.source}).*?(?=${TICKED_BOX.source}|\\t|$)|${TICKED_BOX.source}`, "gu");
/** The word that ends a sentence. A short one with a point may be an abbreviation, or a day of the month. */
const ENDS = /(?:\p{L}{4}|\p{Ll}{3}|\d{4}|[.,]\d\d|[\p{Sc})])\.$|[!;。]$|^[·•|]$/u;
const CENTS = /\d[.,]\d\d(?![\d.,/])/;
/** The hyphen of a word that is broken between two lines. */
const BREAK = /(?<=\p{Ll})- (?=\p{Ll}{4})/gu;

const heightOf = ({ box }: { box: Word["box"] }): number => Math.abs(box[3] - box[1]);
const widthOf = ({ box }: { box: Word["box"] }): number => box[2] - box[0];
const isShort = (cell: Cell | undefined): boolean => cell !== undefined && cell.words.length <= SHORT;
/** An amount, a date or a number, with at most a currency. */
const isFigure = (cell?: Cell): boolean =>
  cell !== undefined && isShort(cell) && /\d|^[-–_\p{Sc}]+$/u.test(cell.text) && !/\p{L}{4}|%/u.test(cell.text);
const isCaption = (cell?: Cell): boolean => cell !== undefined && isShort(cell) && /[:?]$/.test(cell.text);
const isHeading = ({ line, below }: Cell): boolean =>
  line.length > 3 &&
  line.every(({ text }) => !/\d|:$/.test(text) && !EMPTY_BOX.test(text)) &&
  (below === undefined || isShort(below));

/** The cell that a line of prose runs on into. */
function wrapsInto(cell: Cell): Cell | undefined {
  const { below } = cell;
  if (below?.above !== cell || cell.words.length < 3 || isFigure(cell.right) || /[.!?:]$/.test(cell.text))
    return undefined;
  if (heightOf(below) > 1.4 * heightOf(cell) || heightOf(cell) > 1.4 * heightOf(below)) return undefined;
  if (/^\p{Ll}+(?![\p{L}:@]|\.\p{L})/u.test(below.text)) return below;
  const isFull = cell.words.length >= SHORT - 1 && widthOf(cell) + widthOf(below.words[0]) > widthOf(below);
  const goesOn = /(?:^| )\p{Ll}+$|,$/u.test(cell.text) || /[.!]$/.test(below.text);
  return isFull && goesOn && !below.words[0].text.endsWith(":") ? below : undefined;
}

function sentencesOf(words: Word[]): Word[][] {
  const starts = [...words.keys()].filter(
    (at) =>
      at === 0 ||
      (ENDS.test(words[at - 1].text) && (words[at - 1].text.length === 1 || !/^[\p{Ll}\d]/u.test(words[at].text))),
  );
  return starts.map((start, index) => words.slice(start, starts[index + 1]));
}

/** What stands before a colon, where both sides are long enough to be clauses. */
function firstClause(sentence: Word[]): Word[][] {
  const end = sentence.findIndex(({ text }) => text.endsWith(":")) + 1;
  return end >= SHORT - 1 && sentence.length - end > SHORT ? [sentence.slice(0, end)] : [];
}

/** A caption with its figure. A currency, a date or a number may stand between it and its amount. */
function withFigures(cell: Cell, figure: Cell): Cell[] {
  const { right, text } = figure;
  const goesOn = right && isFigure(right) && (!/\d/.test(text) || (!CENTS.test(text) && CENTS.test(right.text)));
  return goesOn ? [cell, figure, right] : [cell, figure];
}

/** The ways to read a short cell. `Paid` says one thing alone, and another beside or over `0.00`. */
function readingsOf(cell: Cell): Cell[][] {
  const { left, right, above, below } = cell;
  if (isHeading(cell)) return below ? [[cell, below]] : [];
  if (right && isFigure(right)) return [withFigures(cell, right)];
  if (isCaption(cell)) return right ? [[cell, right]] : below ? [[cell, below]] : [];
  if (/\d/.test(cell.text)) return [[cell]];
  if (below && isFigure(below) && !isCaption(below.left)) return [[cell, below]];
  const isValue = isCaption(left) || (isCaption(above) && !above?.right);
  const pairs = [right, below].flatMap((value) =>
    value && cell.words.length + value.words.length <= SHORT + 1 && !isCaption(value) && !isFigure(value.right)
      ? [[cell, value]]
      : [],
  );
  return isValue ? [] : [[cell], ...pairs];
}

function passagesIn(words: Word[]): Passage[] {
  const all = cellsOf(words);
  const lines = [...new Set(all.map(({ line }) => line))];
  // A box before a paragraph is read with the paragraph.
  const choices = lines
    .flatMap((line) => ticksIn(line) ?? [])
    .filter(({ cells }) => cells.every((cell) => !wrapsInto(cell)));
  const ticked = choices.flatMap(({ cells, texts }) =>
    texts.map((text) => ({ text, words: cells.flatMap((cell) => cell.words) })),
  );
  const chosen = new Set(choices.flatMap(({ cells }) => cells));
  const wrapped = new Set(chosen);
  const parts = all.flatMap((cell): Word[][][] => {
    if (wrapped.has(cell) || !/\p{L}/u.test(cell.text)) return [];
    const paragraph = [cell];
    for (let next = wrapsInto(cell); next; next = wrapsInto(next)) paragraph.push(next);
    for (const line of paragraph) wrapped.add(line);
    const sentences = sentencesOf(paragraph.flatMap((line) => line.words));
    const clauses = sentences.flatMap(firstClause).map((clause) => [clause]);
    if (paragraph.length > 1 || sentences.length > 1) return [...sentences.map((sentence) => [sentence]), ...clauses];
    const readings = isShort(cell)
      ? readingsOf(cell)
      : [cell.right && isFigure(cell.right) ? withFigures(cell, cell.right) : [cell]];
    const own = readings.filter((cells) => !cells.some((one) => chosen.has(one)));
    return [...own.map((cells) => cells.map((one) => one.words)), ...clauses];
  });
  const passages = parts.map((cells) => ({
    text: cells
      .map((own) => pageText({ words: own }))
      .join("\t")
      .replace(BREAK, "")
      .replace(UNTICKED, ""),
    words: cells.flat(),
  }));
  // A stamp's letters may stand as far apart as columns do.
  const spelt = lines
    .filter((line) => line.length > 3 && line.every(({ text }) => /^\p{L}$/u.test(text)))
    .map((line) => ({ text: line.map(({ text }) => text).join(""), words: line.flatMap(({ words }) => words) }));
  return [...passages, ...ticked, ...spelt];
}

/** A page's passages. Watermarks and stamps lie across its lines, so they are read apart. */
export function passagesOf({ words, stamps = [] }: Page): Passage[] {
  const usual = words.map(heightOf).sort((a, b) => a - b)[words.length >> 1];
  const isTall = (word: Word): boolean => heightOf(word) > STAMP * usual;
  return [
    ...passagesIn(words.filter((word) => !isTall(word))),
    ...passagesIn(words.filter(isTall)),
    ...stamps.map((stamp) => ({ text: stamp.text, words: [stamp] })),
  ];
}
