import type { Language } from "../language.ts";

export const german: Language = {
  code: "de",
  regions: ["DE"],
  tellingWords: "rechnung rechnungsdatum betrag summe danke dank gesamt menge preis quittung beleg zahlung",
  phrases: {
    billTo: "(rechnungs|liefer)(adresse|anschrift|empfanger)|rechnung an",
    customer: "kunde|empfanger",
    scales: "tausend|tsd|teur|mio|mrd|millionen|milliarden?",
    dateFillers: "den|am",
    otherTerms: "Monatsende|Ende des (?:Folge)?monats|Werktag|Arbeitstag",
    longPeriods: "Wochen?|Monat(?:en?)?",
    cashier: "kass(e|a|ierer)",
    change: "ruckgeld",
    cash: "bar",
    receipt: "kassenbon|quittung",
    bank: "bankverbindung",
    dueDate: "fallig|zahlbar",
    terms: "zahlungs(ziel|bedingungen)",
    invoiceDate: "rechnungsdatum",
    serialName: "nummer$",
    amountName: "betrag|summe|preis|menge|\\b(netto|brutto|mwst|ust)\\b",
    dateName: "datum",
  },
  calendars: ["de-AT"],
  months: { jaenner: 1, feber: 2, mrz: 3, maerz: 3 },
  numberLabels: "Rechnungsnummer|Rechnungsnr|Rechnungs-Nr|Rechnungs-Nummer",
  titles: {
    invoice:
      "Rechnung|Handelsrechnung|Schlussrechnung|Abschlagsrechnung|Teilrechnung|Honorarrechnung|Honorarnote|Faktura|Jahresrechnung|Beitragsrechnung|Anzahlungsrechnung|Verkaufsrechnung|Abrechnung|Warenrechnung|Mietrechnung|Sammelrechnung|Kostenrechnung|Liquidation|Rechnung/Lieferschein|Lieferschein/Rechnung|Monatsrechnung|Hotelrechnung|Mobilfunk-Rechnung",
    "credit-note":
      "Gutschrift|Rechnungskorrektur|Stornorechnung|Korrekturrechnung|Gutschriftsanzeige|Storno-Rechnung|Stornobeleg",
    proforma: "Proformarechnung|Proforma-Rechnung|Pro-forma-Rechnung|Proforma Rechnung",
    quote: "Angebot|Kostenvoranschlag|Offerte|Preisangebot",
    order: "Bestellung|Auftragsbestätigung|Bestellbestätigung",
    "delivery-note": "Lieferschein|Packliste|Warenbegleitschein",
    statement: "Kontoauszug|Offene-Posten-Liste|Saldenmitteilung",
    reminder: "Zahlungserinnerung|Mahnung|Letzte Mahnung",
    other: "Quittung|Zahlungsbestätigung|Zahlungsbeleg",
  },
};
