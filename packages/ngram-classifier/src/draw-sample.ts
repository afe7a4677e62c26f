import type { LabelledSpan } from "@kie/document";
import type { Sample } from "./encode.ts";
import type { Ngram } from "./ngrams.ts";
import type { Settings } from "./settings.ts";

const keyOf = ({ start, end }: Ngram): string => `${start}-${end}`;

/** Letters and digits without their number, so that all amounts look alike. */
const outline = (text: string): string => text.replace(/\p{L}+/gu, "a").replace(/\d+(?:[.,]\d+)*/g, "0");

/**
 * The n-grams that a page teaches in one step: those that are labelled, and for each a few counter-examples, as in the
 * paper. A page with no labelled n-gram still gives one span's share of those.
 *
 * @returns them, and the labels as spans of one n-gram each
 */
export function drawSample(
  whole: Sample,
  spans: readonly LabelledSpan[],
  negatives: Settings["negatives"],
  random: () => number,
): { sample: Sample; spans: LabelledSpan[] } {
  const all = new Set(whole.ngrams.map(keyOf));
  const labelled = spans.filter((span) => all.has(keyOf(span)));
  const drawn = new Map<string, Ngram>(labelled.map((span) => [keyOf(span), span]));
  const draw = (from: readonly Ngram[], count: number): void => {
    const left = from.filter((ngram) => !drawn.has(keyOf(ngram)));
    for (let taken = 0; taken < count && left.length > 0; taken++) {
      const [ngram] = left.splice(Math.floor(random() * left.length), 1);
      drawn.set(keyOf(ngram), ngram);
    }
  };
  if (negatives.alike > 0) {
    const outlines = whole.page.words.map(({ text }) => outline(text));
    const looks = ({ start, end }: Ngram): string => outlines.slice(start, end).join(" ");
    const allLooks = whole.ngrams.map(looks);
    for (const span of labelled) {
      const own = looks(span);
      const overlapping = whole.ngrams.filter(({ start, end }) => start < span.end && span.start < end);
      draw(overlapping, negatives.alike >> 2);
      draw(
        whole.ngrams.filter((_, index) => allLooks[index] === own),
        negatives.alike - (negatives.alike >> 2),
      );
    }
  }
  draw(whole.ngrams, negatives.random * Math.max(1, labelled.length));

  const rows = new Map([...drawn.keys()].map((key, row) => [key, row]));
  const rowOf = (span: Ngram): number => rows.get(keyOf(span)) as number;
  return {
    sample: { ...whole, ngrams: [...drawn.values()] },
    spans: labelled.map((span) => ({ ...span, start: rowOf(span), end: rowOf(span) + 1 })),
  };
}
