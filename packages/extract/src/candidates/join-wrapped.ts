import {
  type Candidate,
  cellsOf,
  compactIban,
  type Document,
  type Field,
  fold,
  memoized,
  pageText,
  typeOf,
  unionBox,
} from "@kie/document";

const SURE = 0.5;
/** How many values before a span may be the one that it carries on. */
const REACH = 4;
/** In heights of a line. */
const MAX_GAP = 1.2;
/** What parts an address that is printed on one line. */
const SEPARATOR = /^[^\p{L}\p{N}]$/u;

/**
 * Groups a field's candidates into values. One that wraps within a column is broken up by the words of the columns
 * beside it, so a span joins the one right above it, in type of the same size, unless it says the same again.
 * It also joins one that only a bullet or a dash parts it from.
 */
export function joinWrapped({ pages }: Document, field: Field, candidates: Candidate[]): Candidate[][] {
  const { isValid } = typeOf(field);
  if (!field.wraps && !isValid) return candidates.map((candidate) => [candidate]);
  const wordsOf = ({ page, start, end }: Candidate) => pages[page].words.slice(start, end);
  const textOf = (spans: Candidate[]) => pageText({ words: spans.flatMap(wordsOf) });

  const cells = memoized((page: number) => cellsOf(pages[page].words));
  /** The words of the next line of the block, if the span ends its own. */
  const cellBelow = ({ page, end }: Candidate) =>
    cells(page).find(({ words }) => words.at(-1) === pages[page].words[end - 1])?.below?.words ?? [];

  function carriesOn(chain: Candidate[], span: Candidate): boolean {
    const last = chain[chain.length - 1];
    if (last.page !== span.page || last.end > span.start) return false;
    if (isValid) return isValid(compactIban(textOf([...chain, span])));
    const [known, more] = [chain, [span]].map((spans) => fold(textOf(spans)));
    if (known.includes(more) || more.includes(known)) return false;
    if (span.start === last.end + 1 && SEPARATOR.test(pages[span.page].words[last.end].text)) return true;
    const [above, below] = [last, span].map((one) => unionBox(wordsOf(one).map(({ box }) => box)));
    const heights = [wordsOf(last).at(-1), wordsOf(span).at(0)].map((word) => (word ? word.box[3] - word.box[1] : 0));
    const [small, large] = heights.sort((a, b) => a - b);
    return (
      large < 1.4 * small &&
      Math.abs(below[1] - above[3]) < MAX_GAP * large &&
      (Math.min(above[2], below[2]) > Math.max(above[0], below[0]) || cellBelow(last)[0] === wordsOf(span)[0])
    );
  }

  /** A value whose checksum holds only with the untagged word right below it. */
  function withRest(span: Candidate): Candidate[] {
    if (!isValid || span.probability < SURE || isValid(compactIban(textOf([span])))) return [span];
    const below = cellBelow(span);
    const start = pages[span.page].words.indexOf(below[0]);
    const rests = below.map((_, index) => ({ ...span, start, end: start + index + 1 }));
    return [span, ...rests.filter((rest) => carriesOn([span], rest)).slice(0, 1)];
  }

  const chains: Candidate[][] = [];
  const sure = candidates.filter(({ probability }) => probability >= SURE);
  for (const span of sure.sort((a, b) => a.page - b.page || a.start - b.start)) {
    const chain = chains.slice(-REACH).findLast((one) => carriesOn(one, span));
    if (chain) chain.push(span);
    else chains.push([span]);
  }
  const joined = chains.filter((chain) => chain.length > 1);
  const taken = new Set(joined.flat());
  return [...joined, ...candidates.filter((candidate) => !taken.has(candidate)).map(withRest)];
}
