import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Dataset, type Example, splitValidation } from "@kie/datasets";
import { memoized, type Schema } from "@kie/document";
import { type Manifest, readsImages, shippedKin } from "@kie/extract";
import { GENERATORS } from "@kie/synth";
import { readOnce } from "@kie/train/data";
import type { Comparison } from "../runs/run.ts";
import { fieldsBeyond } from "./fields-beyond.ts";
import { SIZES } from "./mixture.ts";

/** Documents like those that a model knew before: some to learn from again, and others that show what it forgot. */
export interface ReplayData {
  source: Comparison["source"];
  learn: Example[];
  check: Example[];
}

/** The shipped models learnt from the seeds 0 to 2. */
const SEEDS = { learn: 11, check: 12 };

/** For a shipped model, or one that was fine-tuned from it: new documents from the generators that taught that, in turn. */
export async function generatedData(
  base: Pick<Manifest, "schema" | "method">,
  schema: Schema,
  count: number,
  checked = SIZES.checked,
): Promise<ReplayData | undefined> {
  const kin = shippedKin(base.schema);
  if (!kin) return undefined;
  const generators = kin.recipe.drawn.map(({ generator }) => GENERATORS[generator]);
  const unlabelled = fieldsBeyond(schema, kin.schema);
  async function draw(seed: number, length: number): Promise<Example[]> {
    const examples: Example[] = [];
    for (let index = 0; index < length; index++) {
      const pictured = readsImages(base.method) && index % 3 === 0;
      examples.push({ ...(await generators[index % generators.length]({ seed, index, pictured })), unlabelled });
    }
    return examples;
  }
  return { source: "generated", learn: await draw(SEEDS.learn, count), check: await draw(SEEDS.check, checked) };
}

const atMost = (examples: Example[], count: number): Example[] =>
  examples.length > count ? splitValidation(examples, { share: count / examples.length }).validation : examples;

/**
 * A dataset of the user's own. With no test split, the check is on the tenth that `train` held out of it too.
 *
 * @param confirmed A file that is among these is left out, since it may be held out, and its old labels may be wrong
 */
export async function givenData(
  dataset: Dataset,
  schema: Schema,
  count: number,
  confirmed: readonly Example[],
  checked = SIZES.checked,
): Promise<ReplayData | undefined> {
  const { train, validation } =
    dataset.test.length > 0 ? { train: dataset.train, validation: dataset.test } : splitValidation(dataset.train);
  const idOf = memoized(async (file: string) =>
    createHash("sha256")
      .update(await readFile(file))
      .digest("hex"),
  );
  const known = new Set<string>();
  for (const { file } of confirmed) known.add(await idOf(file));
  const unlabelled = fieldsBeyond(schema, dataset.schema);
  async function some(examples: Example[], most: number): Promise<Example[]> {
    const others: Example[] = [];
    for (const example of atMost(examples, most)) {
      if (!known.has(await idOf(example.file))) others.push(readOnce({ ...example, unlabelled }));
    }
    return others;
  }
  const learn = await some(train, count);
  return learn.length > 0 ? { source: "earlier", learn, check: await some(validation, checked) } : undefined;
}
