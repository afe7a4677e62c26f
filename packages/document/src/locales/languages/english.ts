import type { Language } from "../language.ts";

export const english: Language = {
  code: "en",
  regions: ["GB", "US"],
  tellingWords: "invoice receipt amount thank cash cashier due qty quantity price tax payment balance",
  phrases: {
    billTo:
      "(bill(ed)?|sold|ship(ped)?|invoiced?|deliver(ed)?|issued|charge) to|(billing|shipping|delivery|invoice) address",
    customer: "to|customer|client|buyer|recipient",
    scales: "thousand|[bm]illions?|[bm]n|mln|lakhs?|lacs?|crores?",
    dateFillers: "st|nd|rd|th|of|the",
    otherTerms: "end of (?:the )?(?:\\w+ )?month|month.end|\\bE\\.?O\\.?M\\b|\\bprox\\b|(?:working|business) days",
    longPeriods: "weeks?|months?",
    cashier: "cashier|till",
    change: "change|tendered",
    cash: "cash",
    receipt: "receipt",
    bank: "iban|bic|swift|sort code|remit|remittance",
    dueDate: "due date|date due|due by",
    terms: "payment terms|terms:|net \\d\\d\\b(?![.,]\\d)",
    invoiceDate: "invoice date",
    serialName: "number$|\\b(no|nr|nbr|num|id|ref|code)$|^no ",
    amountName:
      "amount|amt|total|price|cost|balance|quantity|qty|(tax|vat|sum)$|(?<!cof)fees?\\b|\\b(net|gross|rate|base)\\b",
    dateName: "(?<!man|candi|vali|up)date",
  },
  titles: {
    invoice:
      "Invoice|Tax Invoice|Commercial Invoice|Sales Invoice|VAT Invoice|Bill|Final Invoice|Service Invoice|Fee Note|Retail Invoice|Customer Invoice|Deposit Invoice|Bill of Supply|Invoice/Statement|Invoice/Delivery Note|Delivery Note/Invoice|Tax Invoice/Receipt|Corrected Invoice",
    "credit-note":
      "Credit Note|Credit Memo|Credit Invoice|Tax Credit Note|Credit Memorandum|Refund Note|Adjustment Note|Cancellation Invoice",
    proforma: "Proforma Invoice|Pro Forma Invoice|Pro-forma Invoice|Proforma|Pro Forma",
    quote: "Quotation|Quote|Estimate|Sales Quote|Price Quotation|Proposal",
    order: "Purchase Order|Order Confirmation|Sales Order|Order Acknowledgement",
    "delivery-note": "Delivery Note|Packing Slip|Packing List|Dispatch Note|Delivery Challan",
    statement: "Statement|Statement of Account|Account Statement|Customer Statement",
    reminder: "Payment Reminder|Reminder|Overdue Notice|Final Notice|Past Due Notice",
    other: "Receipt|Payment Receipt|Payment Confirmation",
  },
};
