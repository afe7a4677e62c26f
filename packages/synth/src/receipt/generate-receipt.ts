import type { Labels } from "@kie/datasets";
import type { Document } from "@kie/document";
import { capture } from "../page/capture.ts";
import { checkSeeds, Random } from "../random.ts";
import { compose } from "./compose.ts";
import type { Kind } from "./shop.ts";

export interface ReceiptOptions {
  seed: number;
  index: number;
  /** No damage, no OCR errors and nothing cut off. */
  clean?: boolean;
}

export interface Receipt {
  /** Grey, and 1,000 pixels on its long side. */
  jpeg: Buffer;
  /** One page of labelled words, with boxes in the JPEG's pixels. */
  document: Document;
  /** As printed, whatever the words' OCR errors. */
  fields: Labels;
  groups: Record<string, Labels[]>;
  country: string;
  kind: Kind;
}

/** The stream that one receipt is drawn from. */
export function receiptRandom({ seed, index }: ReceiptOptions): Random {
  checkSeeds({ seed, index });
  return new Random(seed, index);
}

/** One made-up receipt, which depends on the options alone. */
export async function generateReceipt({ seed, index, clean }: ReceiptOptions): Promise<Receipt> {
  const random = receiptRandom({ seed, index });
  const { shop, fields, groups, sheet } = compose(random, { whole: clean });
  const { jpeg, page } = await capture(sheet, random, clean);
  return { jpeg, document: { pages: [page] }, fields, groups, country: shop.country.key, kind: shop.kind };
}
