import { type Candidate, type Document, isUnbroken, pageText } from "@kie/document";

const LEADING = /(?:^|[^\d.,/:-]|^-)\d{1,3}$/;
const GROUP = /^\d{3}(?![\d%/:])/;

/** The span widened over the thousands that it leaves out, as `515,72` does of `60 515,72`. Undefined if it cuts none. */
function widen({ pages }: Document, span: Candidate): Candidate | undefined {
  const { words } = pages[span.page];
  const joins = (index: number) =>
    index > 0 &&
    index < words.length &&
    LEADING.test(words[index - 1].text) &&
    GROUP.test(words[index].text) &&
    isUnbroken(words.slice(index - 1, index + 1));
  let { start, end } = span;
  // No amount has more groups than this.
  while (span.start - start < 4 && joins(start)) start--;
  while (end - span.end < 4 && joins(end)) end++;
  return end - start > span.end - span.start ? { ...span, start, end } : undefined;
}

/** The model has to give a whole number this much for its parts to count as that number. */
const MIN_WHOLE = 0.05;

/**
 * An amount's span or, if it may cut a number whose thousands are spaced, the part and the whole, which share its
 * probability. The whole is the likelier with a decimal comma, but not in a record, where a quantity may stand that close.
 *
 * @param others the model's further spans. One that is the whole number settles it
 */
export function withWholeNumber(
  document: Document,
  span: Candidate,
  { cell = false, others = [] }: { cell?: boolean; others?: readonly Candidate[] } = {},
): (Candidate & { cut?: boolean })[] {
  const whole = widen(document, span);
  if (!whole) return [span];
  const isWhole = ({ page, start, end, probability }: Candidate) =>
    page === whole.page && start === whole.start && end === whole.end && probability >= MIN_WHOLE;
  if (others.some(isWhole) && (!cell || whole.start === span.start)) return [whole];
  const text = pageText({ words: document.pages[span.page].words.slice(whole.start, whole.end) });
  const share = !cell && !/\.\d/.test(text) ? 0.7 : 0.1;
  return [
    { ...span, probability: (1 - share) * span.probability, cut: true },
    { ...whole, probability: share * span.probability, cut: true },
  ];
}
