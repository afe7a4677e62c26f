import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Example, writeDatasetFolder } from "@kie/datasets";
import type { Document, Schema } from "@kie/document";

export const MAX_COUNT = 1_000_000;

/** A document that is made only when its turn comes. */
export interface Generated extends Pick<Example, "id" | "exact"> {
  labels(): Pick<Example, "fields" | "groups">;
  make(): Promise<{ image?: Buffer; document: Document }>;
}

export interface GeneratedSet {
  schema: Schema;
  /** The images', such as `png`. With none, the folder holds words alone. */
  extension?: string;
  train: Generated[];
  test: Generated[];
}

/** Writes a dataset folder, holding one document at a time. */
export async function writeGenerated(folder: string, set: GeneratedSet, onExample?: () => void): Promise<void> {
  // The writer copies each example's file once it has loaded it, so one scratch file serves them all.
  const scratch = await mkdtemp(join(tmpdir(), "kie-synth-"));
  const file = join(scratch, `page.${set.extension}`);
  const exampleOf = ({ id, exact, labels, make }: Generated): Example => ({
    id,
    file,
    words: set.extension ? undefined : file,
    exact,
    get fields() {
      return labels().fields;
    },
    get groups() {
      return labels().groups;
    },
    async load() {
      const { image, document } = await make();
      if (image) await writeFile(file, image);
      return document;
    },
  });
  const dataset = { schema: set.schema, train: set.train.map(exampleOf), test: set.test.map(exampleOf) };
  await writeDatasetFolder(folder, dataset, { onExample }).finally(() => rm(scratch, { recursive: true }));
}
