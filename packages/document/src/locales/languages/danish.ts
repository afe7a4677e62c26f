import type { Language } from "../language.ts";

export const danish: Language = {
  code: "da",
  regions: ["DK"],
  tellingWords: "beløb forfaldsdato cvr heraf ekskl køb byttepenge",
  phrases: {
    billTo: "faktureres til|leveringsadresse",
    customer: "køber|modtager",
    scales: "millioner",
    otherTerms: "l[øo]bende m[aå]ned|hverdage|arbejdsdage",
    longPeriods: "uger|m[aå]neder",
    cashier: "ekspedient",
    change: "byttepenge",
    cash: "kontant",
    receipt: "kassebon",
    bank: "bankoplysninger",
    dueDate: "forfaldsdato",
    terms: "betalingsbetingelser",
    invoiceDate: "fakturadato",
    serialName: "kundenr$",
    amountName: "beløb",
    dateName: "(faktura|forfalds|leverings) ?dato$|^dato$",
  },

  wholeNames: true,
  titles: {
    invoice: "Faktura|Salgsfaktura|Acontofaktura",
    "credit-note": "Kreditnota",
    proforma: "Proformafaktura",
    quote: "Tilbud|Overslag",
    order: "Indkøbsordre|Ordrebekræftelse",
    "delivery-note": "Følgeseddel",
    statement: "Kontoudtog",
    reminder: "Rykker|Betalingspåmindelse|Rykkerskrivelse",
    other: "Kvittering|Betalingsbekræftelse",
  },
};
