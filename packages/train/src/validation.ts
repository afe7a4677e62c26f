import type { Labels } from "@kie/datasets";
import { type Codec, type Document, type NamedArrays, pageText, type Schema } from "@kie/document";
import { type CalibrationSample, findCandidates, isRight, resolveFields } from "@kie/extract";
import { type FieldScores, scoreOutcomes } from "@kie/metrics";

export interface LabelledDocument {
  document: Document;
  fields: Labels;
}

/** Runs a model over documents that it has not learnt from. */
export async function predictAll(
  documents: readonly LabelledDocument[],
  codec: Codec,
  run: (inputs: NamedArrays) => NamedArrays | Promise<NamedArrays>,
): Promise<CalibrationSample[]> {
  const samples: CalibrationSample[] = [];
  for (const { document, fields } of documents) {
    samples.push({ document, fields, candidates: await findCandidates(document, codec, run) });
  }
  return samples;
}

/** A value is right if it means the same as its label: the same date or amount, or the same letters and digits. */
export function scoreSamples(samples: readonly CalibrationSample[], schema: Schema): FieldScores {
  const outcomes = samples.flatMap(({ document, candidates, fields }) => {
    const text = document.pages.map(pageText).join(" ");
    return Object.entries(resolveFields(document, candidates, schema))
      .filter(([field]) => Object.hasOwn(fields, field))
      .map(([field, result]) => ({
        field,
        expected: fields[field] !== null,
        predicted: result !== null,
        right: result ? isRight(schema.fields[field].type, result, fields[field]) : fields[field] === null,
        findable: fields[field] !== null && text.includes(String(fields[field])),
      }));
  });
  return scoreOutcomes(outcomes);
}
