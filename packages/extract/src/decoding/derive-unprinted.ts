import { localCurrency, type Parties } from "@kie/document";
import { unprinted } from "../candidates/mention.ts";
import { choose, isCatchAll } from "./choice.ts";
import type { Case } from "./decoded.ts";

/** A span that is less probable than this gives way to what the whole document suggests. */
const FAINT = 0.3;
/** The same for a title that is none of the known ones. */
const LIKELY = 0.6;
/** A `default` is a guess, and no more. */
const DEFAULT_PROBABILITY = 0.5;

/** Gives a field that the page doesn't state its `default`, or the issuer's `local` currency, which also settles a sign. */
export function deriveUnprinted(
  { document, schema, fields, found }: Pick<Case, "document" | "schema" | "fields" | "found">,
  locale?: string,
  parties?: Parties,
): void {
  // A page with none of the values that identify a document is no such document.
  const identifying = schema.document?.identifiedBy ?? [schema.payment?.total ?? []].flat();
  if (identifying.length > 0 && !identifying.some((name) => fields.has(name))) return;
  for (const [name, field] of Object.entries(schema.fields)) {
    const read = fields.get(name);
    if (read && (read.source || read.probability >= (isCatchAll(field, read) ? LIKELY : FAINT))) {
      const among = field.local && read.mention.value === null ? read.mention.readings : undefined;
      const meant = among && localCurrency(document, { locale, parties, among });
      if (meant) read.mention = { ...read.mention, value: meant.value, certainty: meant.probability };
      continue;
    }
    const guess = field.local
      ? localCurrency(document, { locale, parties })
      : field.default !== undefined && { value: field.default, probability: DEFAULT_PROBABILITY };
    if (!guess) continue;
    const { value, probability } = guess;
    const printed = read?.mention.value === value ? read : undefined;
    const pool = printed
      ? { ...printed, probability: Math.max(probability, printed.probability) }
      : {
          probability,
          mention: unprinted(name, value),
          places: [],
          source: "derived" as const,
          derivation: { inputs: [] },
        };
    fields.set(name, { ...choose(field, pool, found.get(name)), forcesReview: !field.local });
  }
}
