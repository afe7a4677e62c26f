import { type Dataset, type Example, splitValidation } from "@kie/datasets";
import type { Document, Schema } from "@kie/document";
import type { Test } from "./config.ts";
import type { Job } from "./job.ts";

/** Of generated documents, which may come with no test split. */
export const TEST_SHARE = 0.2;

export const isIn = ({ match = [] }: Test, { id }: Example): boolean => match.every((part) => id.includes(part));

/** The lots are the same for any count, so a smaller draw is part of a larger one. */
function draw(examples: Example[], count: number): Example[] {
  if (count >= examples.length) return examples;
  return splitValidation(examples, { share: count / examples.length, seed: 1 }).validation;
}

/** The named fields alone, and none of the rules that tie them to others. */
function narrow({ fields }: Schema, names: string[]): Schema {
  const kept = Object.entries(fields).filter(([name]) => names.includes(name));
  return {
    fields: Object.fromEntries(kept.map(([name, { derive, replaces, differsFrom, ...field }]) => [name, field])),
  };
}

function narrowExample(example: Example, names?: string[]): Example {
  if (!names) return example;
  const labels = Object.entries(example.fields).filter(([name]) => names.includes(name));
  return { ...example, fields: Object.fromEntries(labels), groups: undefined };
}

/** Without the rules that derive a value, one that exact word labels show not to be printed is absent. */
export function printedOnly(example: Example, { pages }: Document): Example {
  const words = pages.flatMap((page) => page.words);
  const printed = new Set(words.flatMap(({ label = [], otherLabels = [] }) => [label, otherLabels].flat()));
  if (!example.exact || printed.size === 0) return example;
  const labels = Object.entries(example.fields).map(([name, label]) => [name, printed.has(name) ? label : null]);
  return { ...example, fields: Object.fromEntries(labels) };
}

/** A job's documents. They don't depend on its method or seed, nor those for validation on its share. */
export function jobData(dataset: Dataset, job: Job): Dataset & { validation: Example[] } {
  const { size = Infinity, match = "", share = 1, fields } = job;
  const own = (example: Example): Example => narrowExample(example, fields);
  const parts =
    dataset.test.length > 0
      ? { train: dataset.train, validation: dataset.test }
      : splitValidation(dataset.train, { share: TEST_SHARE, seed: 2 });
  const { train, validation } = splitValidation(draw(parts.train, size).filter(({ id }) => id.includes(match)));
  const schema = fields ? narrow(dataset.schema, fields) : dataset.schema;
  return {
    schema,
    train: draw(train, share * train.length).map(own),
    validation: validation.map(own),
    test: parts.validation.map(own),
  };
}
