import {
  groupLines,
  overlap,
  type Schema,
  type Span,
  spanFields,
  type TaggedDocument,
  typeOf,
  unionBox,
  type Word,
} from "@kie/document";

type Random = () => number;

/** The shares of pages whose values are swapped, and of texts among those that are reworded too. */
const [SWAPPED, REWORDED] = [0.8, 0.7];
const MOST_EDITS = 3;
const CAPITALISED = /^\p{Lu}\p{L}{2,}[.,]?$/u;

const pick = <T>(some: readonly T[], random: Random): T => some[Math.floor(random() * some.length)];
const wordsOf = ({ document }: TaggedDocument): Word[] => document.pages[0].words;
const wordsAt = (page: TaggedDocument, { start, end }: Span): Word[] => wordsOf(page).slice(start, end);
const textsOf = (words: readonly Word[]): string[] => words.map(({ text }) => text);
const isOneLine = (words: readonly Word[]): boolean => groupLines(words).length === 1;

/** Adds, replaces or drops a few words, so that a value's end has to be read from the page, and not from its words. */
function reword(value: readonly string[], drawWord: () => string, random: Random): string[] {
  const words = [...value];
  for (let edits = Math.floor(random() * (MOST_EDITS + 1)); edits > 0; edits--) {
    const kind = random();
    if (kind < 0.5) words.splice(Math.floor(random() * (words.length + 1)), 0, drawWord());
    else words.splice(Math.floor(random() * words.length), 1, ...(kind < 0.85 || words.length < 2 ? [drawWord()] : []));
  }
  return words;
}

/** Sets a value where another began, in the same size of print, or narrower if it would pass `limit`. */
function setInPlace(value: readonly string[], old: readonly Word[], limit: number): Word[] {
  const [left, top, right, bottom] = unionBox(old.map(({ box }) => box));
  const pitch = Math.min(
    (right - left) / textsOf(old).join(" ").length,
    (Math.max(right, limit) - left) / value.join(" ").length,
  );
  return value.map((text, index) => {
    const start = left + pitch * (value.slice(0, index).join("").length + index);
    return { ...old[0], text, box: [start, top, start + pitch * text.length, bottom] };
  });
}

function replaceSpan(example: TaggedDocument, span: Span, value: readonly string[]): TaggedDocument {
  const [page] = example.document.pages;
  const [old, next] = [wordsAt(example, span), page.words[span.end]];
  const limit = next && isOneLine([...old, next]) ? next.box[0] - (next.box[3] - next.box[1]) / 2 : page.width;
  const words = page.words.toSpliced(span.start, old.length, ...setInPlace(value, old, limit));
  const moved = (at: number): number => (at > span.start ? at + value.length - old.length : at);
  const spans = example.spans.map((other) => ({ ...other, start: moved(other.start), end: moved(other.end) }));
  return { ...example, document: { pages: [{ ...page, words }] }, spans };
}

/**
 * Puts other pages' values in the places of a page's own. From a few files a network would learn the values by heart,
 * and not what stands around them. Numbers stay, since their sums are evidence.
 *
 * @param pages one example for each page
 */
export function createSwapper(
  pages: readonly TaggedDocument[],
  schema: Schema,
): (page: TaggedDocument, random: Random) => TaggedDocument {
  const fields = spanFields(schema);
  const isText = (field: string): boolean => Boolean(typeOf(fields[field]).isProse);
  const swappable = (page: TaggedDocument): Span[] =>
    page.spans.filter(
      (span) =>
        !span.alternative &&
        !typeOf(fields[span.field]).isNumber &&
        isOneLine(wordsAt(page, span)) &&
        page.spans.every((other) => other === span || !overlap(span, other)),
    );
  const found = pages.flatMap((page) =>
    swappable(page).map((span) => ({ ...span, texts: textsOf(wordsAt(page, span)) })),
  );
  const values = new Map(Object.keys(fields).map((name) => [name, found.filter(({ field }) => field === name)]));
  const sources = [
    found.filter(({ field }) => isText(field)).flatMap(({ texts }) => texts),
    textsOf(pages.flatMap(wordsOf)).filter((text) => CAPITALISED.test(text)),
  ].filter(({ length }) => length > 0);

  function drawValue(field: string, random: Random): string[] {
    const { texts } = pick(values.get(field) ?? [], random);
    const drawWord = (): string => pick(pick(sources, random), random);
    return isText(field) && random() < REWORDED ? reword(texts, drawWord, random) : texts;
  }

  return (page, random) => {
    if (random() >= SWAPPED) return page;
    // A value that stands twice is the same in both places.
    const drawn = new Map<string, string[]>();
    // From the last, so that the earlier spans keep their numbers.
    return swappable(page)
      .sort((a, b) => b.start - a.start)
      .reduce((swapped, span) => {
        const key = JSON.stringify([span.field, textsOf(wordsAt(page, span))]);
        const value = drawn.get(key) ?? drawValue(span.field, random);
        drawn.set(key, value);
        return replaceSpan(swapped, span, value);
      }, page);
  };
}
