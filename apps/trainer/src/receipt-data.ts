import { existsSync } from "node:fs";
import { rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { type Dataset, type Example, splitValidation } from "@kie/datasets";
import { readSroie, sroieSchema } from "@kie/datasets-sroie";
import type { Document, Schema } from "@kie/document";
import type { Reader } from "@kie/read";
import { receiptSchema, writeReceipts } from "@kie/synth";
import { openDataset } from "./open-dataset.ts";
import { throughOcr } from "./through-ocr.ts";
import { withProgress } from "./with-progress.ts";

/** Generated receipts: in all, those held out, and those of the rest that are read by OCR and not with their own words. */
const GENERATED = { seed: 1, count: 3200, heldOut: 120, throughOcr: 200 };
/** How often an epoch meets each SROIE receipt: with its published words, and as OCR reads it. */
const SROIE_REPEATS = { given: 5, ocr: 2 };

/** The generator's fields. A text field also sheds what SROIE's does: a registration or a phone number. */
const schema: Schema = {
  fields: Object.fromEntries(
    Object.entries(receiptSchema.fields).map(([name, field]) => [
      name,
      { ...field, remove: sroieSchema.fields[name]?.remove },
    ]),
  ),
};

function repeated(example: Example, times: number): Example[] {
  let document: Promise<Document> | undefined;
  const load = (): Promise<Document> => {
    document ??= example.load();
    return document;
  };
  return Array(times).fill({ ...example, load });
}

async function generate(folder: string): Promise<void> {
  if (existsSync(folder)) return;
  const partial = `${folder}.partial`;
  await rm(partial, { recursive: true, force: true });
  await withProgress(GENERATED.count, (onReceipt) => writeReceipts(partial, { ...GENERATED, onReceipt }));
  await rename(partial, folder);
}

/**
 * What the shipped receipt model learns from. Confidence must hold for what users bring, so two of the three held-out
 * parts come through real OCR. A held-out receipt is learnt in neither of its readings.
 *
 * @param work keeps the generated receipts and the OCR's words
 */
export async function receiptData(
  sroieFolder: string,
  work: string,
  reader: Reader,
): Promise<{ dataset: Dataset; validation: Example[] }> {
  const sroie = splitValidation((await readSroie(sroieFolder, reader.read)).train);
  await generate(join(work, "generated"));
  const { train: generated } = await openDataset(join(work, "generated"), reader);
  const ocr = (example: Example): Example => throughOcr(example, reader, join(work, "ocr"));
  const heldOut = generated.splice(0, GENERATED.heldOut);
  const train = [
    ...sroie.train.flatMap((example) => [
      ...repeated(example, SROIE_REPEATS.given),
      ...repeated(ocr(example), SROIE_REPEATS.ocr),
    ]),
    ...generated.map((example, index) => (index < GENERATED.throughOcr ? ocr(example) : example)),
  ];
  return {
    dataset: { schema, train, test: [] },
    validation: [...sroie.validation, ...[...sroie.validation, ...heldOut].map(ocr)],
  };
}
