import { type Document, fold, pageText, type Span } from "@kie/document";
import { similarity } from "../keys.ts";
import { countLetters, type Spot, sheetsOf } from "./sheet.ts";

export type Place = Omit<Span, "field">;

export interface Counterpart extends Place {
  /** How alike the two places are, from 0 to 1. */
  score: number;
  /** By how much it beats the best place with another text. */
  margin: number;
}

/** How many first words are looked at closely. */
const SHORTLIST = 6;
/** How many more words a value may have than the old one. */
const GROWTH = { figures: 2, prose: 8 };
/** Texts that are less alike than this are different texts, and not misreadings. */
const UNLIKE = 0.4;

export const textAt = ({ pages }: Document, { page, start, end }: Place): string =>
  pageText({ words: pages[page].words.slice(start, end) });

export const overlaps = (a: Place, b: Place): boolean => a.page === b.page && a.start < b.end && b.start < a.end;

function alike(a: string, b: string): number {
  if (a === b) return 1;
  if (Math.min(a.length, b.length) <= UNLIKE * Math.max(a.length, b.length)) return 0;
  return Math.max(0, (similarity(a, b) - UNLIKE) / (1 - UNLIKE));
}

const near = (a: number, b: number, reach: number): number => Math.max(0, 1 - Math.abs(a - b) / reach);
/** Numbers and blank space tell less than words do. */
const telling = (text: string): number => Math.min(1, 0.25 + 0.19 * countLetters(text));
const shapeOf = (text: string): string => fold(text).replace(/\d/g, "9").replace(/\s/g, "");

/** Scores places by their likeness to one, which runs from `first` to `last`. */
function scorer(first: Spot, last: Spot, text: string) {
  const shape = shapeOf(text);
  const weights = {
    before: 3 * telling(first.before),
    above: (countLetters(first.before) >= 3 ? 1 : 2.5) * telling(first.above),
    after: (last.closes ? 0.6 : 1.2) * telling(last.after),
    below: 0.5 * telling(last.below),
    prior: 0.6 * telling(first.prior),
    next: 0.6 * telling(last.next),
    column: 1.2,
    height: 0.4,
    size: 0.3,
    edges: 0.6,
    shape: 1.2,
  };
  const total = Object.values(weights).reduce((sum, weight) => sum + weight);
  const column = (from: Spot, to: Spot): number =>
    Math.max(near(from.left, first.left, 0.15), near(to.right, last.right, 0.15));
  const opening = (from: Spot): number =>
    weights.before * alike(first.before, from.before) +
    weights.above * alike(first.above, from.above) +
    weights.height * near(from.top, first.top, 0.3);
  return {
    /** From a place's first word alone. */
    rough: (from: Spot): number =>
      opening(from) + weights.column * column(from, from) + Number(from.token === first.token),
    full: (from: Spot, to: Spot, own: string): number =>
      (opening(from) +
        weights.after * alike(last.after, to.after) +
        weights.below * alike(last.below, to.below) +
        weights.prior * alike(first.prior, from.prior) +
        weights.next * alike(last.next, to.next) +
        weights.column * column(from, to) +
        weights.size * near(from.size, first.size, 0.5 * first.size || 1) +
        (weights.edges * (Number(from.opens === first.opens) + Number(to.closes === last.closes))) / 2 +
        weights.shape * similarity(shape, shapeOf(own))) /
      total,
  };
}

export interface Search {
  /** The value is free text, of any length. */
  isProse?: boolean;
  /** Whether a text can be the value. */
  fits?(text: string): boolean;
}

/** The place in one document that has the surroundings which a place has in another, on whichever page. */
export function counterpart(
  from: Document,
  place: Place,
  to: Document,
  { isProse, fits }: Search = {},
): Counterpart | undefined {
  const own = sheetsOf(from)[place.page].slice(place.start, place.end);
  const [first, last] = [own[0], own[own.length - 1]];
  const { rough, full } = scorer(first, last, textAt(from, place));
  const needsDigit = !isProse && first.token.includes("#");
  const sheets = sheetsOf(to);

  const shortlist: { page: number; start: number; score: number }[] = [];
  for (const [page, spots] of sheets.entries()) {
    for (let start = 0; start < spots.length; start++) {
      if (needsDigit && !spots[start].token.includes("#")) continue;
      const score = rough(spots[start]);
      if (score <= (shortlist[SHORTLIST - 1]?.score ?? 0)) continue;
      shortlist.push({ page, start, score });
      shortlist.sort((a, b) => b.score - a.score).splice(SHORTLIST);
    }
  }

  const isOneCell = own.slice(1).every(({ opens }) => !opens);
  const longest = own.length + (isProse ? GROWTH.prose : GROWTH.figures);
  const scored = shortlist.flatMap(({ page, start }) => {
    const spots = sheets[page].slice(start, start + longest);
    const cut = isOneCell ? spots.findIndex(({ opens }, at) => at > 0 && opens) : -1;
    return spots.slice(0, cut < 0 ? undefined : cut).map((spot, at) => {
      const found = { page, start, end: start + at + 1 };
      const text = textAt(to, found);
      return { found, text, score: full(spots[0], spot, text) };
    });
  });
  scored.sort((a, b) => b.score - a.score);
  const best = scored.find(({ text }) => fits?.(text) ?? true);
  if (!best) return undefined;
  // A better place that can't be read counts against it too: that is the value, misread.
  const rival = scored.find(({ found, text }) => !overlaps(found, best.found) && text !== best.text);
  return { ...best.found, score: best.score, margin: best.score - (rival?.score ?? 0) };
}
