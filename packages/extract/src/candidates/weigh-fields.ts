import {
  type Candidate,
  type Document,
  type Field,
  fallbackSpan,
  pageText,
  type Schema,
  type Settler,
  spanFields,
  typeOf,
} from "@kie/document";
import { type Findings, gatherFindings } from "../decoding/choice.ts";
import { joinWrapped } from "./join-wrapped.ts";
import { readMention } from "./mention.ts";
import { weighSign } from "./stray-sign.ts";
import { withWholeNumber } from "./whole-number.ts";
import { wholePhrase } from "./whole-phrase.ts";
import { withAside } from "./with-aside.ts";

/**
 * Whether a field's value may be printed within another field's span. A word has one tag, so the sign in `$9.00` is
 * tagged as the amount, and the date in `90417726/12.05.2026` as the number.
 */
function isGlued(
  { pages }: Document,
  field: Field,
  other: Field | undefined,
  { page, start, end }: Candidate,
): boolean {
  if (!other) return false;
  if (typeOf(field).isUnit) return typeOf(other).isNumber === true;
  if (!field.required || !other.required || !typeOf(field).inFigures || typeOf(field).isNumber) return false;
  return typeOf(other).withoutDate?.(pageText({ words: pages[page].words.slice(start, end) })) !== undefined;
}

/** Reads and pools the candidates of each single field. */
export function weighFields(
  document: Document,
  candidates: readonly Candidate[],
  schema: Schema,
  settle: Settler,
): Map<string, Findings> {
  const { fields } = schema;
  const sums = candidates.filter(({ field }) => Object.hasOwn(fields, field) && typeOf(fields[field]).isNumber);
  const declared = spanFields(schema);
  const amounts = candidates.filter(({ field }) => declared[field]?.money);
  return new Map(
    Object.entries(fields).map(([name, field]) => {
      const read = (first: Candidate, ...continued: Candidate[]) => {
        const probability = Math.min(first.probability, ...continued.map((span) => span.probability));
        return { probability, mention: readMention(document, field, { ...first, probability }, settle, { continued }) };
      };
      const own = candidates
        .filter((candidate) => candidate.field === name)
        .flatMap((span) => (typeOf(field).isNumber ? withWholeNumber(document, span, { others: sums }) : span))
        .map((span) => (field.local ? weighSign(document, span, amounts) : span))
        .map((span) => (field.refuse ? wholePhrase(document, field, span) : span));
      const glued = candidates.filter((other) => isGlued(document, field, fields[other.field], other));
      const findings = gatherFindings(field, [
        ...joinWrapped(document, field, own).flatMap(([first, ...rest]) =>
          withAside(document, field, read(first, ...rest)),
        ),
        ...glued.map((span) => read(span)).filter(({ mention }) => mention),
      ]);
      const span = findings.pools.length === 0 ? fallbackSpan(document, name, field) : undefined;
      const mention = span && read({ ...span, probability: 0 }).mention;
      const pools = mention && [{ probability: 0, mention, places: [] }];
      return [name, pools ? { ...findings, pools, fallback: true } : findings];
    }),
  );
}
