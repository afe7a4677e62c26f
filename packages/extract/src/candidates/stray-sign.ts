import type { Candidate, Document } from "@kie/document";

/** What is left of the probability of a sign that stands by no amount. */
const STRAY = 0.2;
/** An amount that is less probable than this is no company for a sign. */
const FAINT = 0.1;

/**
 * OCR makes `$` of `§` and `5`, and `£` or `R` of a smudge. So on a scan, a currency's span that spells no code or name
 * counts in full only within or beside one of the model's amounts.
 */
export function weighSign({ pages }: Document, span: Candidate, amounts: readonly Candidate[]): Candidate {
  const { exact, words } = pages[span.page];
  const text = words.slice(span.start, span.end).reduce((all, word) => all + word.text, "");
  if (exact || /^\P{L}*\p{L}{2}\P{Sc}*$|\d[.,]\d\d/u.test(text)) return span;
  const isByAmount = amounts.some(
    ({ page, start, end, probability }) =>
      page === span.page && probability >= FAINT && start <= span.end && span.start <= end,
  );
  return isByAmount ? span : { ...span, probability: STRAY * span.probability };
}
