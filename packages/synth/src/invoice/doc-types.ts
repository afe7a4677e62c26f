/** Each kind of document, with the titles that state it. */
export const DOC_TYPES: Record<string, string[]> = {
  invoice: ["invoice", "facture", "Rechnung", "factuur", "factura", "fattura"],
  "credit-note": ["credit note", "avoir", "Gutschrift", "creditnota", "factura rectificativa", "nota di credito"],
  proforma: ["proforma"],
  quote: ["quote"],
  order: ["purchase order"],
  "delivery-note": ["delivery note"],
  statement: ["statement"],
  reminder: ["reminder"],
  other: [],
};
