import type { Language } from "../language.ts";

export const romanian: Language = {
  code: "ro",
  regions: ["RO"],
  tellingWords: "furnizor cumparator valoare cantitate scadenta emiterii numerar multumim",
  phrases: {
    billTo: "cumparator|adresa de (facturare|livrare)",
    customer: "beneficiar",
    scales: "milioane",
    otherTerms: "sf[aâ]r[sșş]itul lunii|zile lucr[aă]toare",
    longPeriods: "s[aă]pt[aă]m[aâ]ni|luni",
    cashier: "casier",
    cash: "numerar",
    receipt: "bon fiscal",
    bank: "cont bancar",
    dueDate: "scadent[ae]",
    terms: "termen de plata",
    invoiceDate: "data (facturii|emiterii)",
    serialName: "^numar ",
    amountName: "valoare|cantitate|\\bpret\\b",
    dateName: "scadent",
  },

  wholeNames: true,
  titles: {
    invoice: "Factură|Factură fiscală|Factură de avans",
    "credit-note": "Factură storno|Factură de stornare|Notă de credit",
    proforma: "Factură proformă",
    quote: "Ofertă de preț|Ofertă",
    order: "Comandă|Confirmare comandă",
    "delivery-note": "Aviz de însoțire a mărfii|Aviz de expediție",
    statement: "Extras de cont|Confirmare de sold",
    reminder: "Somație de plată|Notificare de plată",
    other: "Chitanță|Confirmare de plată",
  },
};
