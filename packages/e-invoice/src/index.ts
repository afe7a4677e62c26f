export { isEInvoice } from "./is-e-invoice.ts";
export { limits, parseEInvoice } from "./parse-e-invoice.ts";
