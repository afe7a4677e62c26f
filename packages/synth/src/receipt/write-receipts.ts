import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Example, writeDatasetFolder } from "@kie/datasets";
import { checkRange } from "../check-range.ts";
import { MAX_SEED, Random } from "../random.ts";
import { compose } from "./compose.ts";
import { generateReceipt } from "./generate-receipt.ts";
import { receiptSchema } from "./labels.ts";

const MAX_COUNT = 1_000_000;

export interface WriteReceiptsOptions {
  count: number;
  seed: number;
  /** Called after each receipt. */
  onReceipt?: () => void;
}

/** Writes a seed's first `count` receipts as a dataset folder, which must be new or empty. */
export async function writeReceipts(folder: string, { count, seed, onReceipt }: WriteReceiptsOptions): Promise<void> {
  checkRange("count", count, 1, MAX_COUNT);
  checkRange("seed", seed, 0, MAX_SEED);
  // The writer copies each example's file once it has loaded it, so one scratch file serves them all.
  const scratch = await mkdtemp(join(tmpdir(), "kie-synth-"));
  const file = join(scratch, "receipt.jpg");
  const example = (index: number): Example => ({
    id: `receipt-${seed}-${String(index).padStart(6, "0")}`,
    file,
    get fields() {
      return compose(new Random(seed, index)).fields;
    },
    async load() {
      const { jpeg, document } = await generateReceipt({ seed, index });
      await writeFile(file, jpeg);
      return document;
    },
  });
  try {
    const train = Array.from({ length: count }, (_, index) => example(index));
    await writeDatasetFolder(folder, { schema: receiptSchema, train, test: [] }, { onExample: onReceipt });
  } finally {
    await rm(scratch, { recursive: true });
  }
}
