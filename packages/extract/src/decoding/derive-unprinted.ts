import { localCurrency, type Parties } from "@kie/document";
import { unprinted } from "../candidates/mention.ts";
import { choose } from "./choice.ts";
import type { Case } from "./decoded.ts";

/** A span that is less probable than this gives way to what the whole document suggests. */
const FAINT = 0.3;
/** A `default` is a guess, and no more. */
const DEFAULT_PROBABILITY = 0.5;

/** Gives a field that the page doesn't state its `default`, or the issuer's `local` currency. */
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
    if (read && (read.source || read.probability >= FAINT)) continue;
    const guess = field.local
      ? localCurrency(document, locale, parties)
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
