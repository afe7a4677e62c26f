import type { Language } from "../language.ts";

export const french: Language = {
  code: "fr",
  regions: ["FR"],
  tellingWords: "facture montant merci especes caisse echeance quantite prix paiement reglement ttc",
  phrases: {
    billTo: "facturee? a|livree? a|adresse de (facturation|livraison)",
    customer: "client|destinataire",
    scales: "mille|milliards?",
    dateFillers: "er|e|le",
    otherTerms: "fin d[eu] mois|\\bFDM\\b|jours ouvr",
    longPeriods: "semaines?|mois",
    cashier: "caiss(e|ier|iere)",
    change: "rendu",
    cash: "especes",
    receipt: "ticket de caisse",
    dueDate: "echeance",
    terms: "(conditions|delai) de (paiement|reglement)",
    invoiceDate: "date de (la )?factur",
    serialName: "numero$|^(numero|n) ",
    amountName: "montant|quantit|\\b(prix|ht|ttc|tva)\\b",
    dateName: "(?<!man|candi|vali|up)date",
  },
  titles: {
    invoice:
      "Facture|Facture client|Facture de vente|Note d'honoraires|Facture d'acompte|Facture de solde|Facture/Bon de livraison|Bon de livraison/Facture|Facture commerciale|Note de frais|Avis d'échéance",
    "credit-note": "Avoir|Facture d'avoir|Note de crédit|Avoir client|Avoir sur facture|Facture avoir",
    proforma: "Facture proforma|Facture pro forma|Facture pro-forma",
    quote: "Devis|Offre de prix|Proposition commerciale",
    order: "Bon de commande|Confirmation de commande|Commande",
    "delivery-note": "Bon de livraison|Bordereau de livraison|Bon d'expédition",
    statement: "Relevé de compte|Relevé de factures|Extrait de compte",
    reminder: "Relance|Rappel de paiement|Lettre de relance|Mise en demeure|Rappel",
    other: "Reçu|Reçu de paiement|Quittance",
  },
};
