import type { Wording } from "./english.ts";

export const french: Wording = {
  no: "N°|N°|n°|n°|No|Nº|numéro|#|no.",
  tax: "TVA|TVA|TVA|TVA|T.V.A.|Tva",
  days: "jours",
  of: "du|du|du|en date du|-",
  until: " au | au | - ",
  prefix: "FA|F|F|FAC|FC|FACT|FV|FR",
  creditPrefix: "AV|A|AVO|NC",
  orderPrefix: "BC|CDE|CMD|C|PO|CO",
  company:
    "{last} {trade}|{coined}|{coined} {trade}|{trade} {last}|{last}|{last} [et|&] {last}|^^[^|] {trade}|[Ets|Établissements|Groupe|Société|Maison|Atelier|Cabinet] {last}|{coined} [France|Services|International]|{trade} [du Sud|de l'Ouest|des Alpes|du Centre|de {city}]|[Au Bon|Le Petit|La Belle|Les] {coined}|{last} Frères|{word} {trade}|{word}|{word} {coined}",
  institution: "Mairie de {city}|Université de {city}|Centre Hospitalier de {city}|Association {coined}|Lycée {person}",
  addressExtra: "[BP|CS] ~~~~~|[ZI|ZA|ZAC] [de |des |]{last}|Bâtiment ^|Immeuble Le {coined}",
  attention:
    "[À l'attention de|A l'attention de|Attn :|M.|Mme|] {person}|Service [comptabilité|achats]|Comptabilité fournisseurs",
  honorific: "M.|Mme|Monsieur|Madame|Mr|Mlle",
  slogan: "Depuis 19~~|Vente - Installation - Dépannage|Le spécialiste du [bureau|bâtiment]|Avocats à la Cour",
  mailbox: "contact|info|compta|facturation|commercial",
  bankName:
    "[BNP Paribas|Crédit Agricole|Société Générale|Crédit Mutuel|CIC|LCL|La Banque Postale|Caisse d'Epargne|Banque Populaire][| {city}]",
  beforeTitle: "Votre",
  afterTitle: "acquittée|(duplicata)|originale|- copie",
  titleNumber:
    " {no} <docNbr>| {no} <docNbr>| {no} : <docNbr>| n°<docNbr>| N°<docNbr>| <docNbr>| #<docNbr>| : <docNbr>",
  dateLine: "[À |Fait à |]{city}, le <docDate>|Le <docDate>|Date : <docDate>|<docDate>",
  page: "Page <page> sur <pages>|Page <page>/<pages>|Page[ :|] <page> / <pages>|<page>/<pages>|Page <page>",
  kind: "Type de document|Type|Nature",
  name: "Nom|Raison sociale|Société",
  address: "Adresse|Rue",
  supplier: "Émetteur|Emetteur|Vendeur|Fournisseur|De|Prestataire|Vendu par|Expéditeur",
  buyer:
    "Client|Client|Facturé à|Facturer à|Adresse de facturation|Destinataire|Adressé à|Acheteur|À|Doit|Pour|Nom du client|Facturation|Coordonnées client|Envoyé à",
  shipTo: "Adresse de livraison|Livré à|Livraison|Livrer à|Lieu d'intervention|Expédier à",
  phone: "Tél.|Tél|Téléphone|Tel|T.",
  vatId:
    "{no} TVA|TVA|TVA intracommunautaire|{no} TVA intracommunautaire|N° TVA Intracom.|TVA Intra[.|com|]|Numéro de TVA|N° de TVA|Identifiant TVA|N° intracommunautaire|N.I.I.|ID TVA|TVA {no}",
  ownVatId: "Notre [n° de TVA|N° TVA]|TVA [vendeur|fournisseur]",
  buyerVatId: "Votre [n° de TVA|N° TVA|numéro de TVA]|[N° TVA|TVA intracom.|TVA] client",
  docNbr:
    "{Doc} {no}|{Doc} {no}|{Doc} {no}|N° [de |]{doc}|N° [de |]{Doc}|Numéro de {doc}|Numéro de {doc}|Numéro|N°|{Doc}|[Réf.|Référence] [{doc}|]|N° [de pièce|document]|No de {doc}",
  docDate:
    "Date|Date|Date|Date de {doc}|Date de [la |]{doc}|Date {doc}|Date de facturation|Date d'émission|Émise le|Date facturation|Date du document|En date du|Le|Établie le",
  dueDate:
    "Échéance|Echéance|Date d'échéance|Date d'échéance|Date échéance|Date limite de [paiement|règlement]|À régler avant le|A payer avant le|Payable le|Date de règlement|Échéance le|Règlement au plus tard le|Echéance de paiement",
  validUntil: "Valable jusqu'au|Date de validité|Fin de validité",
  terms: "Conditions de [paiement|règlement]|Conditions|Règlement|Délai de paiement|Modalités de paiement",
  termsValue:
    "<days>[ net| nets| date de facture|]|[à|sous|Net] <days>|Virement à <days>|<monthEndDays> fin de mois|<now>[À réception|Comptant|A réception de facture|Paiement immédiat]",
  customerNbr:
    "Code client|Code client|N° client|Client {no}|Numéro [de |]client|Réf. client|Compte client|Identifiant client|N° de compte",
  orderNbr:
    "Commande {no}|N° [de |]commande|Bon de commande[ {no}|]|Votre commande|Réf. commande|Numéro de commande|Commande|N° BC|Référence de commande|V/Commande|N° d'engagement",
  orderDate: "Date de commande|Commandé le|Date commande",
  deliveryNbr: "Bon de livraison[ {no}|]|BL {no}|N° BL|N° de suivi|N° de colis",
  deliveryDate: "Date de livraison|Livré le|Date de [la |]prestation|Date d'expédition|Date de vente|Date d'exécution",
  period: "Période[ de facturation| facturée|]|Prestations du",
  otherNbr:
    "[Contrat|Devis|Dossier|Affaire|Projet|Marché] {no}|N° de [contrat|dossier|devis]|Nos réf.|Vos références|Référence|Code service|Notre commande|N° interne",
  otherDate: "Imprimé le|Date du devis|Prochaine facture|Date d'effet",
  contact: "Contact|Votre contact|Commercial|Affaire suivie par|Interlocuteur|Représentant",
  currency: "Devise|Monnaie|Devise de facturation",
  method: "Mode de [règlement|paiement]|Moyen de paiement|Règlement|Paiement",
  transferName: "Virement[ bancaire| SEPA|]|Chèque|LCR|Traite",
  debitName: "Prélèvement[ automatique| SEPA|]",
  cardName: "Carte bancaire|CB|PayPal|Espèces",
  paymentRef:
    "Référence [de|du] paiement|Communication[ structurée|]|Référence à rappeler|Libellé du virement|Réf. de virement",
  citedInvoice: "Facture [d'origine|initiale|n°|concernée]|Sur facture|Réf. facture",
  position: "N°|#|Ligne|Pos.",
  date: "Date|Jour",
  code: "Réf.|Référence|Référence|Code|Code article|Article|Réf",
  hsn: "HSN",
  description:
    "Désignation|Désignation|Désignation|Description|Description|Libellé|Produit|Prestation[s|]|Article|Détail|Intitulé|Désignation des produits ou prestations",
  quantity: "Qté|Qté|Quantité|Quantité|Qte|Nombre|Nb|Qté livrée|Heures|Quant.",
  unit: "Unité|U|Un.",
  units: "pce|pièce(s)|u|U|Unité(s)|kg|m²|ml|lot|colis",
  timeUnits: "h|heure(s)|jour(s)|j|mois|forfait",
  unitPrice:
    "Prix unitaire|Prix unitaire HT|P.U. HT|PU HT|PU|P.U.|Prix unit.|Prix|Prix HT|Tarif|Px unitaire|PU net|Taux horaire",
  lineDiscount: "Remise|Rem. %|% Rem|Réduc.",
  rate: "{tax}|{tax} %|Taux {tax}|% {tax}|Taux|Taux de {tax}|Taxes",
  lineTax: "{tax}|Montant {tax}|Total {tax}|Mt {tax}|Taxe",
  amount: "Montant HT|Total HT|Total HT|Montant|Montant|Total|Prix total[ HT|]|Montant H.T.|Net HT|Sous-total",
  lineNet: "Total HT|Montant HT|HT",
  lineGross: "Total TTC|Montant TTC|TTC",
  section:
    "BL n° ~~~~~ du <past>|Commande n° <orderNbr> du <past>|Objet : {product}|Chantier : {street}|Prestations {month}",
  goodsDetail:
    "[N° de série|Lot|EAN] : ~~~~~~~~~|Couleur : [noir|blanc|bleu], Taille : {50}|Garantie {3} ans|Dont éco-participation 0,~~|Livré le <past>",
  serviceDetail: "Du <period>|Période : <period>|Intervention du <past>",
  carried: "À reporter|Report|Sous-total à reporter|Total page",
  subtotal:
    "Sous-total|Sous-total HT|Sous total|Total produits|Total brut[ HT|]|Total des lignes|Montant brut|Total marchandises",
  discount: "Remise|Remise [globale|commerciale|exceptionnelle]|Réduction|Rabais|Code promo|Ristourne",
  shipping: "Frais de port|Port[ HT|]|Livraison|Frais de livraison|Transport|Frais d'expédition|Port et emballage",
  charges: "Frais divers|Éco-participation|Escompte|Arrondi",
  net: "Total HT|Total HT|Total HT|Total H.T.|Montant HT|Net HT|Total net HT|Total hors taxe[s|]|Montant total HT|Total HT [net|remisé]|Total HTVA|Base HT|Montant hors taxes|Total (HT)|Net commercial|Total sans taxes|Somme HT",
  rateLine:
    "{tax} <rate>|{tax} <rate>|{tax} à <rate>|{tax} (<rate>)|Total {tax} <rate>|Montant {tax} [à |]<rate>|{tax} <rate> [sur|de] <base>|{tax} au taux de <rate>|{tax} collectée <rate>",
  rateIncluded: "[Dont|dont] {tax} [à |]<rate>|{tax} <rate> incluse|Dont {tax} (<rate>)",
  taxTotal: "{tax}|Total {tax}|Total {tax}|Montant {tax}|Montant de la {tax}|Taxes|Total [des |]taxes",
  taxIncluded: "Dont {tax}|dont {tax}|{tax} incluse",
  taxCode: "Code|Code {tax}|C",
  taxBase: "Base HT|Base|Base {tax}|Montant HT|Base imposable|Assiette",
  sum: "Total|Totaux|Récapitulatif",
  total:
    "Total TTC|Total TTC|Total TTC|Total TTC|TOTAL|Total|Montant TTC|Total T.T.C.|Montant total[ TTC|]|Total général|Total [de la |]facture|Total TVAC|Total (TTC)|Total toutes taxes comprises|Montant de la facture|Total TTC facturé|Prix total TTC|Total final",
  creditTotal: "Total [de l'|]avoir[ TTC|]|Net à déduire|Montant à rembourser|Net à votre crédit",
  currentCharges: "Total de la facture|Montant TTC du mois",
  due: "Net à payer|Net à payer|NET A PAYER|Total à payer|Montant à payer|À payer|Montant dû|Total dû|Total à régler|Net à payer TTC|Somme à payer|Montant à régler|Total TTC à payer",
  balance: "Reste à payer|Solde dû|Solde à [payer|régler]|Reste dû|Solde|Restant dû",
  paid: "Déjà [réglé|payé]|Montant [payé|réglé]|Payé|Règlement[s reçus| reçu|s]|Total payé",
  deposit: "Acompte[s|]|Acompte [versé|reçu|à déduire]|Arrhes|Provision reçue|Avance",
  withheld: "Retenue",
  arrears: "Solde antérieur|Impayés|Arriéré",
  previous: "Facture précédente|Ancien solde",
  received: "Votre règlement|Paiement reçu",
  exchangeRate: "taux|cours|taux de change",
  bankHeading: "Coordonnées bancaires|Informations de paiement|Règlement par virement|Références bancaires|RIB",
  bank: "Banque|Domiciliation|Établissement",
  iban: "IBAN|IBAN|IBAN|IBAN|Code IBAN|N° IBAN|Compte",
  holder: "Titulaire[ du compte|]|Bénéficiaire|À l'ordre de",
  slip: "Section paiement|Papillon à joindre à votre règlement|Talon de paiement",
  payableTo: "Compte / Payable à|Payable à",
  payableBy: "Payable par",
  enclosed: "Signature",
  greeting: "Madame, Monsieur,|Cher client,|Bonjour {person},",
  regards: "Cordialement,|Veuillez agréer nos salutations distinguées.|Bon pour accord",
  intro:
    "Veuillez trouver ci-dessous le détail de votre facture.|Suite à votre commande <orderNbr> du <past> :|Objet : prestations du <period>|Nous vous remercions de votre commande.",
  headline: "<due> à payer avant le <dueDate>|Montant de votre facture : <total>|<paid> payé le <today>",
  prose:
    "Nos honoraires pour <what> s'élèvent à <net> HT, plus {tax} à <rate> (<tax>), soit <whole> TTC.|Pour <what>, nous vous prions de régler la somme de <whole>, dont <tax> de {tax}.|Arrêtée la présente facture pour <what> à la somme de <whole>.",
  payNote:
    "Merci de régler [<due> |]avant le <dueDate>.|[Paiement|Règlement|Payable] [à|sous] <days>[ par virement|].|À régler au plus tard le <dueDate>|Règlement par virement sur le compte <iban>[ avec la référence <ref>|]|Veuillez verser <due> sur le compte <iban> avec la communication <ref>|Merci d'indiquer la référence <ref> lors du paiement.|Chèque à l'ordre de <supplier>|Échéance : <due> au <dueDate>|En votre aimable règlement au <dueDate>|<now>Paiement à réception de facture.|Paiement à <monthEndDays> fin de mois, le <dueDate>",
  debitNote:
    "Le montant de <due> sera prélevé le <dueDate>[ sur votre compte <buyerIban>|].|Prélèvement [le|à partir du] <dueDate>. RUM : ^^~~~~~~~~|Compte débité : <buyerIban> ICS : FR~~ZZZ~~~~~~",
  earlyNote:
    "Escompte de <earlyRate> pour paiement avant le <earlyDate>[, soit <earlyCut>|].|Escompte <earlyRate> sous <earlyDays>.",
  lateNote:
    "[Pas d'escompte pour paiement anticipé. |]Pénalités de retard : [3 fois le taux d'intérêt légal|{12} % par an].|Indemnité forfaitaire pour frais de recouvrement : 40 [€|euros][ (art. L441-10 du Code de commerce)|].|Tout retard de paiement entraîne des pénalités et une indemnité de 40 €.|Escompte pour règlement anticipé : néant",
  paidNote: "Facture [acquittée|payée|réglée][ le <today>|]|Réglé par carte bancaire le <today> : <paid>|Payé, merci.",
  creditNote:
    "Avoir sur facture n° <sibling> du <past>.|À déduire de votre prochain règlement.|Annule la facture <sibling>.",
  reminderNote:
    "Sauf erreur de notre part, les factures suivantes restent impayées. Merci de les régler avant le <future>.|Notre facture <sibling> du <past> reste impayée.",
  reverseCharge: "Autoliquidation[ de la TVA par le preneur|]|Exonération de TVA, article 262 ter I du CGI",
  exempt: "TVA non applicable, [art.|article] 293 B du CGI|Exonéré de TVA",
  currencyNote: "Montants exprimés en <currency>|[Tous les |]prix en <currency>|Devise : <currency>",
  closing:
    "Merci de votre confiance[.| !]|Merci pour votre commande.|TVA acquittée sur les [débits|encaissements].|Pour toute question : {phone}|Membre d'une association agréée, le règlement par chèque est accepté.",
  subject: "Conditions générales de vente|Évolution de nos tarifs|Objet : votre contrat|Attestation",
  legal:
    "Les marchandises restent notre propriété jusqu'au paiement intégral du prix.|Toute réclamation doit nous parvenir sous {15} jours.|En cas de litige, le tribunal de commerce de {city} est seul compétent.|À compter du <future>, l'abonnement passe à <fee>.|Notre responsabilité est limitée à <sum>.|Nos conditions générales sont disponibles sur {domain}.",
  remarks: "Notes|Remarque[s|]|Commentaires|Observations|Conditions|Mentions légales|Informations",
  lineAmount: "Montant",
  extraColumn: "Cdé|Reliquat|Poids|Colis|Prix brut|Cond.",
  remark:
    "<supplier>, société au capital de {99} 000 euros, immatriculée au RCS de {city}.|Vous avez économisé <fee>.|Votre prochaine facture sera émise le <future>.|Cette facture annule et remplace la facture <sibling> du <past>.|Selon devis n° ~~~~ du <past>.|Merci de rappeler votre code client.|Aucun escompte consenti pour règlement anticipé.|Assurance décennale souscrite auprès de {coined} Assurances, contrat ~~~~~~~.|Poids total {99},~ kg en {9} colis|Dont éco-contribution : <fee>|Réserve de propriété : loi n° 80-335 du 12 mai 1980.|Service client du lundi au vendredi de 9h à 18h (0,~~ €/min).|En cas de retard de paiement, une pénalité égale à trois fois le taux légal sera exigible.",
  dueBy:
    "[Montant|Somme|Total] à payer [le|avant le] <dueDate>|Montant prélevé le <dueDate>|À régler avant le <dueDate>",
  soleNbr: "N° de [réservation|reçu|transaction]|Référence",
  heading:
    "Récapitulatif|Détail|Votre commande|Informations de paiement|Synthèse|Vos consommations|Prestations|Détail de la TVA|Informations client",
  aroundTitle: "<title> {trade}|<title> de {month}|<title> / Invoice|<title> mensuelle|<title> - Bon de livraison",
  imprint:
    "[Généré par|Édité avec|Propulsé par] {coined}|© 20[1|2]~ {coined}[ SAS|]|Imprimé le <future>|Une société du groupe {last}",
  appendix: "Détail des consommations|Annexe|Relevé d'heures|Détail des communications",
  product:
    "[Câble|Chaise|Bureau|Papier|Cartouche|Filtre|Vanne|Pompe|Écran|Clavier|Lampe|Gants|Café|Tuyau|Batterie|Carton|Vis|Peinture|Huile|Table|Étiquettes|Panneau|Sac|Vin|Fromage|Imprimante|Disque|Joint|Nougat|Armoire|Chemise|Farine][| inox| noir| blanc| en bois| bio| sans fil| de bureau| renforcé| PVC| standard| rouge| de protection| électrique]",
  goodsName: "Distribution|Industrie|Matériaux|Fournitures|Équipements|Négoce|Emballages",
  shopName: "Boutique|Shop|Librairie|Direct",
  softwareName: "Informatique|Logiciels|Technologies|Hébergement|Numérique",
  servicesName: "Conseil|Consulting|Communication|Studio|Expertise|Formation|Ingénierie",
  craftName: "Plomberie|Électricité|Bâtiment|Garage|Menuiserie|Nettoyage",
  hotelName: "Hôtel|Auberge|Résidence",
  telecomName: "Télécom|Mobile|Réseaux",
  utilityName: "Énergie|Eaux|Gaz",
  healthName: "Clinique|Laboratoire|Pharmacie|Santé",
  transportName: "Transports|Logistique|Voyages|Taxis",
  insuranceName: "Assurances|Mutuelle",
  rentName: "Immobilier|Location|Gestion",
  goodsItem:
    "{product}[| {spec}|, {spec}]|{coined} {product} {spec}|{product} {spec}, [lot|boîte] de {50}|{product} pour {product}",
  shopItem: "{product} {coined} {spec}|{product}[| {spec}]|{coined} {spec} - {product}",
  softwareItem:
    "[Abonnement|Licence|Maintenance|Offre] {coined}[| Pro| mensuel]|[Hébergement|Serveur dédié|Stockage|Assistance|Sauvegarde][| {spec}| {month}]|Nom de domaine {coined}.fr",
  servicesItem:
    "[Prestation de conseil|Développement|Création graphique|Traduction|Formation|Gestion de projet|Honoraires|Audit|Rédaction|Tenue comptable][| {month}| projet {coined}| selon devis]|Frais de [déplacement|dossier]|Réunion avec {person}",
  craftItem:
    "[Pose|Remplacement|Réparation|Fourniture et pose] {product}|Main d'œuvre|Déplacement|Petites fournitures|{product} {spec}",
  hotelItem: "Chambre [double|simple]|Nuitée|Petit-déjeuner|Taxe de séjour|Parking|Hébergement|Repas",
  telecomItem:
    "[Forfait|Abonnement] [mobile|fibre|internet][| {spec}]|Appels [nationaux|internationaux]|Location [box|modem]|Options et services|Hors forfait",
  utilityItem:
    "Consommation [électricité|gaz|eau]|Abonnement|Acheminement|Assainissement|Contribution au service public",
  healthItem: "Consultation|Séance de kinésithérapie|Analyse|Radiographie|Soins dentaires",
  transportItem: "[Transport|Trajet|Billet|Vol] {city} - {city}|Surcharge carburant|Péage|Frais de douane",
  insuranceItem: "Assurance [auto|habitation|responsabilité civile]|Cotisation annuelle|Protection juridique",
  rentItem: "Loyer {month}|Provision pour charges|Parking n° {99}|Location de matériel",
  goodsFacts: "Transporteur: [Geodis|DPD|Chronopost]|Poids: {400},~ kg|Incoterm: [DAP|EXW|Franco]",
  shopFacts: "Transporteur: [Colissimo|Mondial Relay]|Transaction: ~~~~~~~~",
  softwareFacts: "Identifiant: ^^~~~~~|Renouvellement: <future>",
  servicesFacts: "Projet: {coined}|Mission: ^^-~~~",
  craftFacts: "Immatriculation: ^^-~~~-^^;Kilométrage: ~~~~~|Chantier: {city}",
  hotelFacts: "Arrivée: <past>;Départ: <today>|Chambre: {400}|Réservation: ~~~~~~~",
  telecomFacts: "N° de ligne: 0{6} ~~ ~~ ~~ ~~|Fin d'engagement: <future>",
  utilityFacts: "Point de livraison: ~~~~~~~~~~~~~~|Index: ~~~~~|Prochain relevé: <future>",
  healthFacts: "Patient: {person}|Né(e) le: 1~/0{9}/19~~",
  transportFacts: "Passager: {person}|Dossier: ^^^^^^|Départ le: <future>",
  insuranceFacts: "N° de police: ~~~~~~~~|Date d'effet: <future>",
  rentFacts: "Bail: ~~~~~|Dépôt de garantie: <sum>",
};
