import { drawSheets } from "../page/draw-sheets.ts";
import { type InvoiceOptions, layOutInvoice } from "./generate-invoice.ts";

/** A grey TIFF of the pages whose words `generateInvoice` gives for the same options. */
export async function drawInvoice(options: InvoiceOptions): Promise<Buffer> {
  const { invoice, sheets, views, random } = layOutInvoice(options);
  return drawSheets(sheets, views, invoice.scanned, random);
}
