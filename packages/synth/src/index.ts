export { generateInvoice, type Invoice, type InvoiceOptions } from "./invoice/generate-invoice.ts";
export { invoiceSchema } from "./invoice/schema.ts";
export { generateReceipt, type Receipt, type ReceiptOptions } from "./receipt/generate-receipt.ts";
export { receiptSchema } from "./receipt/labels.ts";
export { type RoughReceiptOptions, roughReceipt } from "./receipt/rough-receipt.ts";
export { type WriteReceiptsOptions, writeReceipts } from "./receipt/write-receipts.ts";
export { generateTransfer, type Transfer, type TransferOptions } from "./transfer/generate-transfer.ts";
export { transferSchema } from "./transfer/schema.ts";
export { type WriteTransfersOptions, writeTransfers } from "./transfer/write-transfers.ts";
