import type { Labels } from "@kie/datasets";
import type { Document, Page } from "@kie/document";
import sharp from "sharp";
import { capture, captureWords } from "../page/capture.ts";
import type { Sheet } from "../page/sheet.ts";
import type { Random } from "../random.ts";
import { compose } from "./compose.ts";
import { receiptRandom } from "./generate-receipt.ts";
import { relabel } from "./relabel.ts";
import { roughen } from "./roughen.ts";

export interface RoughReceiptOptions {
  seed: number;
  index: number;
  /** Whether the page has an image, which takes most of the time. */
  pictured?: boolean;
}

export async function withPicture(sheet: Sheet, random: Random): Promise<Page> {
  const { jpeg, page } = await capture(sheet, random);
  const data = await sharp(jpeg).toColourspace("b-w").raw().toBuffer();
  return { ...page, image: { width: page.width, height: page.height, channels: 1, data } };
}

/**
 * A receipt to train on, as OCR reads a poor phone photo. Its labels are of what the words still say, and its boxes
 * may stray from its picture by a line.
 */
export async function roughReceipt(
  options: RoughReceiptOptions,
): Promise<{ document: Document; fields: Labels; groups: Record<string, Labels[]> }> {
  const random = receiptRandom(options);
  const { sheet, fields: printed, groups } = compose(random);
  const page = roughen(options.pictured ? await withPicture(sheet, random) : captureWords(sheet, random), random);
  const { words, fields } = relabel(page.words, printed);
  return { document: { pages: [{ ...page, words }] }, fields, groups };
}
