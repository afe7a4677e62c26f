import { type Document, groupLines, isUnbroken, memoized, type Page, quantile, type Word } from "@kie/document";
import { compact } from "../keys.ts";

/** A word, with what stands around it. In these texts, each number is a `#`. */
export interface Spot {
  word: Word;
  token: string;
  line: number;
  /** Its caption, and what follows it on its line. */
  before: string;
  after: string;
  /** The nearest words over and under it. */
  above: string;
  below: string;
  /** What the lines over and under it say, up to its column. */
  prior: string;
  next: string;
  /** Whether it is the first, and the last, word of its cell. */
  opens: boolean;
  closes: boolean;
  /** As shares of the width and the height of the page's text. */
  left: number;
  right: number;
  top: number;
  /** Against the page's usual height of print. */
  size: number;
}

/** How many characters are kept of each neighbour. */
const REACH = 20;
/** A caption ends at a gap once it has this many letters. `EUR` alone is none. */
const CAPTION = 5;
/** The lines of other columns may lie between a word and the one over it. */
const LINES = 3;

const tokenOf = (text: string): string => compact(text).replace(/\d+/g, "#");
const joined = (spots: Spot[]): string =>
  spots
    .map(({ token }) => token)
    .join("")
    .replace(/##+/g, "#");

export const countLetters = (text: string): number => text.replaceAll("#", "").length;

/** @param others the rest of a line, nearest first */
function nearest(others: Spot[], edge: "opens" | "closes"): Spot[] {
  let letters = 0;
  const last = others.findIndex((spot) => {
    letters += countLetters(spot.token);
    return letters >= REACH || (letters >= CAPTION && spot[edge]);
  });
  return last < 0 ? others : others.slice(0, last + 1);
}

function describe({ words }: Page): Spot[] {
  const edge = (axis: number, share: number) =>
    quantile(
      words.map(({ box }) => box[axis]),
      share,
    );
  const [x0, y0] = [edge(0, 0.02), edge(1, 0)];
  const [width, height] = [edge(2, 0.98) - x0 || 1, edge(3, 1) - y0 || 1];
  const print = quantile(words.map(({ box }) => box[3] - box[1])) || 1;
  const spots = new Map<Word, Spot>();
  const lines = groupLines(words).map((line, number) =>
    line.map((word, at) => {
      const { text, box } = word;
      const spot: Spot = {
        word,
        token: tokenOf(text),
        line: number,
        before: "",
        after: "",
        above: "",
        below: "",
        prior: "",
        next: "",
        opens: at === 0 || !isUnbroken([line[at - 1], word]),
        closes: at === line.length - 1 || !isUnbroken([word, line[at + 1]]),
        left: (box[0] - x0) / width,
        right: (box[2] - x0) / width,
        top: (box[1] - y0) / height,
        size: (box[3] - box[1]) / print,
      };
      spots.set(word, spot);
      return spot;
    }),
  );

  const margin = print / width;
  function inColumn({ line, left, right }: Spot, step: number): string {
    for (let far = 1; far <= LINES; far++) {
      const over = lines[line + step * far]?.filter((one) => one.left < right + margin && left - margin < one.right);
      if (over?.length) return joined(over).slice(0, REACH);
    }
    return "";
  }
  const captionOf = (line: Spot[], end: number): string =>
    joined(nearest(line.slice(Math.max(0, end - REACH), end).reverse(), "opens").reverse()).slice(-REACH);
  const captions = lines.map((line) => memoized((end: number) => captionOf(line, end)));
  const upTo = ({ right }: Spot, line: number): string =>
    captions[line]?.(lines[line].findLastIndex(({ left }) => left < right) + 1) ?? "";

  for (const [number, line] of lines.entries()) {
    for (const [at, spot] of line.entries()) {
      spot.before = captions[number](at);
      spot.after = joined(nearest(line.slice(at + 1, at + REACH), "closes")).slice(0, REACH);
      spot.above = inColumn(spot, -1);
      spot.below = inColumn(spot, 1);
      spot.prior = upTo(spot, number - 1);
      spot.next = upTo(spot, number + 1);
    }
  }
  return words.map((word) => spots.get(word) as Spot);
}

/** Each page's words as spots, in their order. */
export const sheetsOf: (document: Document) => Spot[][] = memoized(
  ({ pages }: Document) => pages.map((page) => (page.words.length > 0 ? describe(page) : [])),
  new WeakMap(),
);
