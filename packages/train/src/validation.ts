import type { Example, Groups, Labels } from "@kie/datasets";
import {
  type Codec,
  type NamedArrays,
  pageText,
  type Schema,
  type Span,
  spanFields,
  type TaggedDocument,
} from "@kie/document";
import { type CalibrationSample, findCandidates, isRight, resolveFields } from "@kie/extract";
import { type FieldScores, type Outcome, scoreOutcomes } from "@kie/metrics";

export interface LabelledDocument extends TaggedDocument {
  example: Example;
  fields: Labels;
  groups?: Groups;
}

export type Sample = LabelledDocument & Pick<CalibrationSample, "candidates">;

/** Runs a model over documents that it has not learnt from. */
export async function predictAll(
  documents: readonly LabelledDocument[],
  codec: Codec,
  run: (inputs: NamedArrays) => NamedArrays | Promise<NamedArrays>,
): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const labelled of documents) {
    samples.push({ ...labelled, candidates: await findCandidates(labelled.document, codec, run) });
  }
  return samples;
}

/** A value is right if it means the same as its label: the same date or amount, or the same letters and digits. */
function valueOutcomes({ document, candidates, fields }: Sample, schema: Schema): Outcome[] {
  const text = document.pages.map(pageText).join(" ");
  const results = resolveFields(document, candidates, schema);
  return Object.entries(schema.fields)
    .filter(([field, { hidden }]) => !hidden && Object.hasOwn(fields, field))
    .map(([field, { type }]) => {
      const result = results[field];
      return {
        field,
        expected: fields[field] !== null,
        predicted: result !== null,
        right: result ? isRight(type, result, fields[field]) : fields[field] === null,
        findable: fields[field] !== null && text.includes(String(fields[field])),
      };
    });
}

/** A group's field is scored by its exact spans, in the documents where all of them are known. */
function memberOutcomes({ spans, unlabelled, candidates }: Sample, schema: Schema): Outcome[] {
  const members = Object.keys(spanFields({ ...schema, fields: {} })).filter((name) => !unlabelled.includes(name));
  const likely = candidates.filter(({ probability }) => probability > 0.5);
  return members.flatMap((field) => {
    const [truth, guesses] = [spans, likely].map(
      (some: Span[]) =>
        new Set(some.filter((span) => span.field === field).map(({ page, start, end }) => `${page} ${start} ${end}`)),
    );
    return [...new Set([...truth, ...guesses])].map((place) => {
      const [expected, predicted] = [truth.has(place), guesses.has(place)];
      return { field, expected, predicted, right: expected && predicted, findable: expected };
    });
  });
}

export function scoreSamples(samples: readonly Sample[], schema: Schema): FieldScores {
  return scoreOutcomes(
    samples.flatMap((sample) => [...valueOutcomes(sample, schema), ...memberOutcomes(sample, schema)]),
  );
}
