import type { Language } from "../language.ts";

export const norwegian: Language = {
  code: "no",
  regions: ["NO"],
  tellingWords: "beløp forfallsdato mva herav antall foretaksregisteret kjøp",
  phrases: {
    billTo: "fakturaadresse",
    customer: "kjøper|mottaker",
    scales: "milliarder",
    otherTerms: "fri m[aå]ned|virkedager",
    longPeriods: "uker",
    cashier: "kasserer",
    change: "veksel",
    cash: "kontant",
    receipt: "salgskvittering",
    bank: "bankkonto",
    dueDate: "forfallsdato|betalingsfrist",
    terms: "betalingsbetingelser",
    invoiceDate: "fakturadato",
    serialName: "\\bkid$",
    amountName: "beløp|\\b(antall|mva)\\b",
    dateName: "forfall$",
  },

  wholeNames: true,
  titles: {
    invoice: "Faktura|Salgsfaktura|Sluttfaktura",
    "credit-note": "Kreditnota",
    proforma: "Proformafaktura",
    quote: "Tilbud|Pristilbud",
    order: "Innkjøpsordre|Ordrebekreftelse",
    "delivery-note": "Pakkseddel",
    statement: "Kontoutskrift",
    reminder: "Purring|Betalingspåminnelse|Inkassovarsel",
    other: "Kvittering|Betalingsbekreftelse",
  },
};
