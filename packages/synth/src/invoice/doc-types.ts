export type Language = "en" | "de" | "fr" | "nl" | "es" | "it";

/** Each kind's titles by language, the usual one first. */
export const TITLES = {
  invoice: {
    en: "Invoice|Tax Invoice|Commercial Invoice|Sales Invoice|VAT Invoice|Bill|Final Invoice|Service Invoice|Fee Note|Retail Invoice|Customer Invoice|Deposit Invoice|Bill of Supply|Invoice/Statement|Invoice/Delivery Note|Tax Invoice/Receipt|Corrected Invoice",
    de: "Rechnung|Handelsrechnung|Schlussrechnung|Abschlagsrechnung|Teilrechnung|Honorarrechnung|Honorarnote|Faktura|Jahresrechnung|Beitragsrechnung|Anzahlungsrechnung|Verkaufsrechnung|Abrechnung|Warenrechnung|Mietrechnung|Sammelrechnung|Kostenrechnung|Liquidation|Rechnung/Lieferschein|Monatsrechnung|Hotelrechnung|Mobilfunk-Rechnung",
    fr: "Facture|Facture client|Facture de vente|Note d'honoraires|Facture d'acompte|Facture de solde|Facture commerciale|Note de frais|Avis d'échéance",
    nl: "Factuur|Verkoopfactuur|Nota|Rekening|Declaratie|Voorschotfactuur|Eindfactuur|Jaarafrekening|Termijnfactuur|Verzamelfactuur",
    es: "Factura|Factura de venta|Factura simplificada|Factura comercial|Factura electrónica|Minuta de honorarios|Factura ordinaria",
    it: "Fattura|Fattura immediata|Fattura accompagnatoria|Fattura differita|Parcella|Fattura di vendita|Fattura di cortesia|Bolletta|Fattura elettronica",
  },
  "credit-note": {
    en: "Credit Note|Credit Memo|Credit Invoice|Tax Credit Note|Credit Memorandum|Refund Note|Adjustment Note|Cancellation Invoice",
    de: "Gutschrift|Rechnungskorrektur|Stornorechnung|Korrekturrechnung|Gutschriftsanzeige|Storno-Rechnung|Stornobeleg",
    fr: "Avoir|Facture d'avoir|Note de crédit|Avoir client|Avoir sur facture|Facture avoir",
    nl: "Creditnota|Creditfactuur|Credit factuur|Kredietnota|Credit nota",
    es: "Factura rectificativa|Nota de crédito|Abono|Factura de abono|Nota de abono",
    it: "Nota di credito|Nota di accredito|Nota credito|Nota di variazione",
  },
  proforma: {
    en: "Proforma Invoice|Pro Forma Invoice|Pro-forma Invoice|Proforma|Pro Forma",
    de: "Proformarechnung|Proforma-Rechnung|Pro-forma-Rechnung|Proforma Rechnung",
    fr: "Facture proforma|Facture pro forma|Facture pro-forma",
    nl: "Proforma factuur|Pro forma factuur|Proformafactuur",
    es: "Factura proforma|Factura pro forma",
    it: "Fattura proforma|Fattura pro forma|Avviso di parcella",
  },
  quote: {
    en: "Quotation|Quote|Estimate|Sales Quote|Price Quotation|Proposal",
    de: "Angebot|Kostenvoranschlag|Offerte|Preisangebot",
    fr: "Devis|Offre de prix|Proposition commerciale",
    nl: "Offerte|Prijsopgave|Prijsofferte",
    es: "Presupuesto|Cotización|Oferta",
    it: "Preventivo|Offerta",
  },
  order: {
    en: "Purchase Order|Order Confirmation|Sales Order|Order Acknowledgement",
    de: "Bestellung|Auftragsbestätigung|Bestellbestätigung",
    fr: "Bon de commande|Confirmation de commande|Commande",
    nl: "Inkooporder|Orderbevestiging|Bestelbon|Opdrachtbevestiging",
    es: "Orden de compra|Confirmación de pedido|Pedido",
    it: "Ordine di acquisto|Conferma d'ordine|Ordine",
  },
  "delivery-note": {
    en: "Delivery Note|Packing Slip|Packing List|Dispatch Note|Delivery Challan",
    de: "Lieferschein|Packliste|Warenbegleitschein",
    fr: "Bon de livraison|Bordereau de livraison|Bon d'expédition",
    nl: "Pakbon|Leveringsbon|Afleverbon",
    es: "Albarán|Nota de entrega|Albarán de entrega",
    it: "Documento di trasporto|DDT|Bolla di consegna",
  },
  statement: {
    en: "Statement|Statement of Account|Account Statement|Customer Statement",
    de: "Kontoauszug|Offene-Posten-Liste|Saldenmitteilung",
    fr: "Relevé de compte|Relevé de factures|Extrait de compte",
    nl: "Rekeningoverzicht|Openstaande posten|Rekeninguittreksel",
    es: "Extracto de cuenta|Estado de cuenta",
    it: "Estratto conto",
  },
  reminder: {
    en: "Payment Reminder|Reminder|Overdue Notice|Final Notice|Past Due Notice",
    de: "Zahlungserinnerung|Mahnung|Letzte Mahnung",
    fr: "Relance|Rappel de paiement|Lettre de relance|Mise en demeure|Rappel",
    nl: "Betalingsherinnering|Herinnering|Aanmaning",
    es: "Recordatorio de pago|Aviso de impago|Reclamación de pago",
    it: "Sollecito di pagamento|Sollecito",
  },
  other: {
    en: "Receipt|Payment Receipt|Payment Confirmation",
    de: "Quittung|Zahlungsbestätigung|Zahlungsbeleg",
    fr: "Reçu|Reçu de paiement|Quittance",
    nl: "Kwitantie|Betalingsbewijs|Ontvangstbewijs",
    es: "Recibo|Justificante de pago",
    it: "Ricevuta|Quietanza",
  },
} satisfies Record<string, Record<Language, string>>;

export type DocType = keyof typeof TITLES;

/** On an invoice with no title, the label of its number tells its kind. */
const UNTITLED = "Rechnungsnummer|Rechnungsnr|Rechnungs-Nr|Rechnungs-Nummer|Factuurnummer|Factuurnr";

/** Each kind of document, with the titles that state it. */
export const DOC_TYPES: Record<string, string[]> = Object.fromEntries(
  Object.entries(TITLES).map(([type, titles]) => [
    type,
    // With no phrases, `other` takes every title that is none of the rest.
    type === "other"
      ? []
      : [...new Set([...Object.values(titles), ...(type === "invoice" ? [UNTITLED] : [])].join("|").split("|"))],
  ]),
);
