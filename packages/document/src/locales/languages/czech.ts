import type { Language } from "../language.ts";

export const czech: Language = {
  code: "cs",
  regions: ["CZ"],
  tellingWords: "dodavatel odberatel celkem splatnosti vystaveni uhrade dph castka mnozstvi uctenka",
  phrases: {
    billTo: "odberatel|(fakturacni|dodaci) adresa",
    customer: "zakaznik|kupujici",
    scales: "tis",
    otherTerms: "konce m[eě]s[ií]ce|pracovn[ií]ch dn",
    longPeriods: "t[yý]dn[yůu]|m[eě]s[ií]c[eůu]?",
    cashier: "pokladn[ai]",
    change: "vraceno",
    cash: "hotovost",
    receipt: "uctenka",
    bank: "cislo uctu|variabilni symbol",
    dueDate: "splatnost",
    terms: "platebni podminky",
    invoiceDate: "datum vystaveni",
    serialName: "^cislo ",
    amountName: "castka|celkem|mnozstvi|\\bdph\\b",
    dateName: "splatnost",
  },

  wholeNames: true,
  titles: {
    invoice:
      "Faktura|Faktura - daňový doklad|Daňový doklad|Vyúčtování|Vyúčtování služeb|Konečná faktura|Faktura - dodací list",
    "credit-note": "Opravný daňový doklad|Dobropis|Opravná faktura",
    proforma: "Zálohová faktura|Proforma faktura|Výzva k platbě|Zálohový list",
    quote: "Cenová nabídka|Nabídka",
    order: "Objednávka|Potvrzení objednávky",
    "delivery-note": "Dodací list",
    statement: "Výpis z účtu|Přehled pohledávek",
    reminder: "Upomínka",
    other: "Potvrzení o platbě|Příjmový pokladní doklad|Stvrzenka",
  },
};
