export { generateReceipt, type Receipt, type ReceiptOptions } from "./receipt/generate-receipt.ts";
export { receiptSchema } from "./receipt/labels.ts";
export { type WriteReceiptsOptions, writeReceipts } from "./receipt/write-receipts.ts";
