import sharp from "sharp";
import { photograph } from "../page/photograph.ts";
import { print } from "../page/print.ts";
import { PRISTINE, randomWear } from "../page/wear.ts";
import { type InvoiceOptions, layOutInvoice } from "./generate-invoice.ts";

/** A grey TIFF of the pages whose words `generateInvoice` gives for the same options. */
export async function drawInvoice(options: InvoiceOptions): Promise<Buffer> {
  const { invoice, sheets, views, random } = layOutInvoice(options);
  const wear = invoice.scanned ? randomWear(random, "scan") : PRISTINE;
  const pages: Buffer[] = [];
  for (const [page, view] of views.entries()) {
    pages.push(await photograph(print(sheets[page], view.scale, random), view, wear, random));
  }
  const image = pages.length > 1 ? sharp(pages, { join: { animated: true } }) : sharp(pages[0]);
  return image.toColourspace("b-w").tiff({ quality: 85 }).toBuffer();
}
