import type { Language } from "../language.ts";

export const swedish: Language = {
  code: "sv",
  regions: ["SE"],
  tellingWords: "att forfallodatum belopp kvitto bankgiro varav betalningsvillkor fakturadatum",
  phrases: {
    billTo: "(faktura|leverans)adress",
    customer: "kund|kopare",
    scales: "tkr|mkr|miljoner",
    otherTerms: "fri m[aå]nad|arbetsdagar|bankdagar",
    longPeriods: "veckor|m[aå]nader",
    cashier: "kassor",
    change: "vaxel",
    cash: "kontant",
    receipt: "kvitto",
    bank: "bankgiro|plusgiro",
    dueDate: "forfalloda(g|tum)",
    terms: "betalningsvillkor",
    invoiceDate: "fakturadatum",
    serialName: "kundnr$",
    amountName: "belopp|summa$|\\b(antal|moms)\\b",
    dateName: "forfallodag",
  },

  wholeNames: true,
  titles: {
    invoice: "Faktura|Kundfaktura|Slutfaktura|Hyresavi",
    "credit-note": "Kreditfaktura|Kreditnota",
    proforma: "Proformafaktura",
    quote: "Offert|Prisförslag",
    order: "Inköpsorder|Orderbekräftelse",
    "delivery-note": "Följesedel|Packsedel",
    statement: "Kontoutdrag",
    reminder: "Betalningspåminnelse|Påminnelse",
    other: "Kvitto|Betalningsbekräftelse",
  },
};
