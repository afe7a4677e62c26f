import { type Example, parseLines } from "@kie/datasets";
import { KieError, parseJson, stemOf } from "@kie/document";
import { z } from "zod";

export interface PredictedField {
  text: string;
  /** Absent where the predictions give text alone. */
  value?: string | null;
  status?: string;
}

export type Prediction = Record<string, PredictedField | null>;

const fieldShape = z.union(
  [
    z.null(),
    z.string().transform((text) => ({ text })),
    z.number().transform((number) => ({ text: String(number), value: String(number) })),
    z.array(z.unknown()).transform(() => null),
    z.object({ text: z.string(), value: z.string().nullable().optional(), status: z.string().optional() }),
  ],
  'expected a string, a number, null or an object with "text"',
);

const lineShape = z
  .object({
    id: z.union([z.string(), z.number()]).optional(),
    file: z.string().optional(),
    fields: z.record(z.string(), fieldShape).optional(),
    error: z.unknown().optional(),
  })
  .refine(({ id, file }) => id !== undefined || file !== undefined, 'expected an "id" or a "file"')
  .refine(({ fields, error }) => fields || error, 'expected "fields"');

/**
 * Reads the lines that `kie extract` prints, or lines of `{id, fields}`, and gives each example its prediction. An
 * example with no line predicts nothing.
 */
export async function readPredictions(path: string, examples: readonly Example[]): Promise<Prediction[]> {
  const byId = new Map<string, Prediction>();
  await parseLines(path, (line) => {
    const { id, file = "", fields = {} } = parseJson(line, lineShape, "bad-predictions");
    const key = String(id ?? stemOf(file)).normalize();
    if (byId.has(key)) throw new KieError("bad-predictions", `a second line for ${JSON.stringify(key)}. Keep one.`);
    byId.set(key, fields);
  });
  const predictions = examples.map(({ id }) => byId.get(id.normalize()));
  const missing = examples.filter((_, i) => !predictions[i]).map(({ id }) => JSON.stringify(id));
  if (missing.length === examples.length) {
    const message = `${path}: no line is for a document of this dataset. Each needs an "id" or a "file" whose stem is like ${missing[0]}.`;
    throw new KieError("bad-predictions", message);
  }
  if (missing.length > 0) {
    console.error(
      `warning: ${path} has no line for ${missing.length} of the documents, such as ${missing[0]}. Their values count as missed.`,
    );
  }
  return predictions.map((prediction) => prediction ?? {});
}
