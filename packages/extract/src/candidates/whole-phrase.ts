import { type Candidate, type Document, type Field, isUnbroken, pageText, parseChoice } from "@kie/document";

/** How many words on either side may belong to the phrase. */
const REACH = 2;

/** A choice's span, widened where the words beside it make it another choice's phrase, as `Pro forma` does `invoice`. */
export function wholePhrase({ pages }: Document, { choices = {} }: Field, span: Candidate): Candidate {
  const { words } = pages[span.page];
  const choiceOf = (start: number, end: number) => parseChoice(choices, pageText({ words: words.slice(start, end) }));
  const [own] = choiceOf(span.start, span.end);
  const wider = Array.from({ length: REACH }, (_, index) => [
    { ...span, start: span.start - index - 1 },
    { ...span, end: span.end + index + 1 },
  ]).flat();
  const whole = wider.find(({ start, end }) => {
    if (start < 0 || end > words.length || !isUnbroken(words.slice(start, end))) return false;
    const [other] = choiceOf(start, end);
    // The added words may be another title on their own, as in `Invoice Order 12`.
    const [added] = start < span.start ? choiceOf(start, span.start) : choiceOf(span.end, end);
    return other !== own && choices[other]?.length > 0 && added !== other;
  });
  return whole ?? span;
}
