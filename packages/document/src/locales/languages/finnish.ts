import type { Language } from "../language.ts";

export const finnish: Language = {
  code: "fi",
  regions: ["FI"],
  tellingWords: "lasku laskun yhteensa erapaiva viitenumero alv veroton kuitti kiitos",
  phrases: {
    billTo: "(laskutus|toimitus)osoite",
    customer: "asiakas|ostaja",
    scales: "milj|miljoonaa",
    otherTerms: "kuun lopusta|arkip[aä]iv",
    longPeriods: "viikkoa|kuukautta",
    change: "takaisin",
    cash: "kateinen",
    receipt: "kuitti",
    bank: "tilinumero|viitenumero",
    dueDate: "erapaiva",
    terms: "maksuehto",
    invoiceDate: "laskun (paiva|pvm)",
    serialName: "\\bnro$",
    amountName: "yhteensa|hinta|maara$",
    dateName: "paiva|\\bpvm$",
  },

  wholeNames: true,
  titles: {
    invoice: "Lasku|Myyntilasku|Verkkolasku",
    "credit-note": "Hyvityslasku",
    proforma: "Proformalasku",
    quote: "Tarjous",
    order: "Ostotilaus|Tilausvahvistus",
    "delivery-note": "Lähetysluettelo|Lähetyslista",
    statement: "Tiliote",
    reminder: "Maksumuistutus|Maksukehotus",
    other: "Kuitti|Maksuvahvistus",
  },
};
