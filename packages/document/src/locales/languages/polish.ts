import type { Language } from "../language.ts";

export const polish: Language = {
  code: "pl",
  regions: ["PL"],
  tellingWords: "sprzedawca nabywca razem platnosci wystawienia kwota ilosc paragon sprzedazy",
  phrases: {
    billTo: "nabywca|adres dostawy",
    customer: "odbiorca|kupujacy",
    scales: "tys|mld",
    otherTerms: "ko[nń]ca miesi[aą]ca|dni robocz",
    longPeriods: "tygodni(?:e)?|miesi[aąeę]c[ey]?",
    cashier: "kasjer",
    change: "reszta",
    cash: "gotowka",
    receipt: "paragon",
    bank: "(nr|numer) (konta|rachunku)",
    dueDate: "termin (p[lł]atnosci|zap[lł]aty)",
    terms: "warunki p[lł]atnosci",
    invoiceDate: "data wystawienia",
    serialName: "^numer ",
    amountName: "kwota|wartosc|ilosc|\\bcena\\b",
    dateName: "^termin ",
  },

  wholeNames: true,
  titles: {
    invoice: "Faktura|Faktura VAT|Faktura sprzedaży|Faktura zaliczkowa|Faktura końcowa|Rachunek|Faktura VAT marża",
    "credit-note": "Faktura korygująca|Faktura VAT korygująca|Korekta faktury|Faktura korekta",
    proforma: "Faktura pro forma|Faktura proforma",
    quote: "Oferta|Oferta cenowa|Wycena",
    order: "Zamówienie|Potwierdzenie zamówienia",
    "delivery-note": "Wydanie zewnętrzne|Dowód dostawy",
    statement: "Potwierdzenie salda|Zestawienie należności",
    reminder: "Wezwanie do zapłaty|Przypomnienie o płatności",
    other: "Potwierdzenie wpłaty|Pokwitowanie",
  },
};
