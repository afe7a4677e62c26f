import { checkRange } from "../check-range.ts";
import { checkSeeds, Random } from "../random.ts";
import { type Generated, MAX_COUNT, writeGenerated } from "../write-generated.ts";
import { compose } from "./compose.ts";
import { generateReceipt } from "./generate-receipt.ts";
import { receiptSchema } from "./schema.ts";

export interface WriteReceiptsOptions {
  count: number;
  seed: number;
  /** Called after each receipt. */
  onReceipt?: () => void;
}

/** Writes a seed's first `count` receipts as a dataset folder, which must be new or empty. */
export async function writeReceipts(folder: string, { count, seed, onReceipt }: WriteReceiptsOptions): Promise<void> {
  checkRange("count", count, 1, MAX_COUNT);
  checkSeeds({ seed });
  const receipt = (index: number): Generated => ({
    id: `receipt-${seed}-${String(index).padStart(6, "0")}`,
    labels: () => compose(new Random(seed, index)),
    async make() {
      const { jpeg, document } = await generateReceipt({ seed, index });
      return { image: jpeg, document };
    },
  });
  const train = Array.from({ length: count }, (_, index) => receipt(index));
  await writeGenerated(folder, { schema: receiptSchema, extension: "jpg", train, test: [] }, onReceipt);
}
