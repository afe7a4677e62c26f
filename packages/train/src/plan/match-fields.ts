import { type Field, overlap, type Schema, spanFields, type TaggedDocument, typeOf } from "@kie/document";
import type { BaseModel } from "./base-model.ts";
import { spread } from "./pick-method.ts";

/** Below this F1, a field is not one that the model knows. */
const LEAST_F1 = 0.5;

/** For each field that has one, the model's own field that stands in the same places, whatever the two are called. */
export async function matchFields(
  base: BaseModel,
  pages: readonly TaggedDocument[],
  fields: readonly string[],
): Promise<Map<string, string>> {
  const sample = spread(pages);
  const found = await base.findSpans(sample);
  // Counted by page, since a value's repeats may be labelled or not.
  const agreement = (field: string, known: string): number => {
    let [both, either] = [0, 0];
    sample.forEach(({ spans, unlabelled }, page) => {
      const [truth, guesses] = [
        spans.filter((span) => span.field === field),
        found[page].filter((span) => span.field === known),
      ];
      if (truth.length === 0 && unlabelled.includes(field)) return;
      const hits = guesses.filter((guess) => truth.some((span) => overlap(span, guess))).length;
      both += hits > 0 ? 1 + hits / guesses.length : 0;
      either += Math.sign(truth.length) + Math.sign(guesses.length);
    });
    return both / (either || 1);
  };
  const known = Object.keys(spanFields(base.schema));
  return new Map(
    fields.flatMap((field) => {
      const scores = known.map((other) => agreement(field, other));
      const best = Math.max(...scores);
      return best >= LEAST_F1 ? [[field, known[scores.indexOf(best)]]] : [];
    }),
  );
}

/** The model's first field of the same kind, whose tags at least know where such a value starts and ends. */
export function fieldLike(field: Field, { fields }: Schema): string | undefined {
  const isLike = (other: Field): boolean =>
    typeOf(field).isProse ? Boolean(typeOf(other).isProse) : other.type === field.type;
  return Object.keys(fields).find((name) => isLike(fields[name]));
}
