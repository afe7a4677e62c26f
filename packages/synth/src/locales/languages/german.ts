import type { Language } from "../language.ts";

const invoice: Language["invoice"] = {
  no: "Nr.|Nr.|Nr.|Nr|Nummer",
  tax: "MwSt.|MwSt.|MwSt|USt.|USt|USt.|Umsatzsteuer|Mehrwertsteuer|Mwst.|Steuer",
  days: "Tagen",
  of: "vom|vom|vom|v.|/",
  until: " - | bis | – ",
  dates:
    "DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YYYY|DD.MM.YY|[D|DD]. L YYYY|[D.M.YYYY|YYYY-MM-DD|YYYY-MM-DD|DD. N YYYY|DD. MM. YYYY]",
  prefix: "RE|RE|R|RG|AR|Re|VR|RN",
  creditPrefix: "GS|G|RK|ST",
  orderPrefix: "B|BE|AB|AU|PO|A",
  company:
    "{last} {trade}|{coined}|{coined} {trade}|{last} & {last}|{trade} {last}|{last}|^^[^|] {trade}|[Nord|Süd|Rhein|Alpen|Hanse|Euro|Main|Stadt|Elb][-| ]{trade}|{coined} [Deutschland|Europe|Vertriebs|Service]|{last} [& Söhne|& Partner|+ {last}]|Gebr. {last}|{trade} {city}|{person} {trade}|{word} {trade}|{word}|{word} {coined}",
  soleTrader: "{trade} {person}|{person} {trade}|[Dr.|Dipl.-Ing.|Dr. med.|RA] {person}|{coined} Inh. {person}",
  institution: "Stadt {city}|Universität {city}|Klinikum {city}|Landratsamt {city}|{last}-Stiftung|Sportverein {city}",
  addressExtra: "Postfach ~~ ~~[ ~~|]|Gebäude {20}|Gewerbepark {last}|Industriegebiet [Nord|Ost]",
  attention:
    "[z. Hd.|z.Hd.|z. H.||] [Herrn|Frau] {person}|{person}|[Abt. |]Buchhaltung|Einkauf|Rechnungsprüfung|Kreditorenbuchhaltung",
  honorific: "Herr|Herrn|Frau|Frau|Dr.|Familie",
  slogan:
    "Meisterbetrieb seit 19~~|Ihr Partner für [Technik|Büro|Handwerk]|Beratung · Verkauf · Service|Groß- und Einzelhandel|Rechtsanwälte und Steuerberater",
  mailbox: "info|kontakt|buchhaltung|service|rechnung|mail|office",
  bankName:
    "[Sparkasse|Volksbank|Raiffeisenbank|Kreissparkasse|VR-Bank] {city}|[Deutsche Bank|Commerzbank|Postbank|HypoVereinsbank|GLS Bank][ AG| {city}|]",
  beforeTitle: "Ihre",
  afterTitle: "(Kopie)|- Original|Duplikat|(380)",
  titleNumber: " {no} <docNbr>| {no} <docNbr>| {no}: <docNbr>| <docNbr>| <docNbr>| #<docNbr>|: <docNbr>",
  dateLine: "{city}, [den |]<docDate>|<docDate>|Datum: <docDate>",
  page: "Seite <page> von <pages>|Seite <page>/<pages>|Seite[:|] <page>|Blatt <page>|<page> / <pages>",
  kind: "Belegart|Rechnungsart|Dokumenttyp|Rechnungstyp",
  name: "Name|Firmenname|Firma",
  address: "Anschrift|Straße / Hausnummer|Adresse",
  supplier:
    "Verkäufer|Verkäufer|Lieferant|Rechnungssteller|Absender|Von|Auftragnehmer|Leistungserbringer|Verkauft von|Rechnungsersteller",
  buyer:
    "Rechnungsadresse|Rechnungsanschrift|Rechnungsempfänger|Käufer|Käufer|Kunde|Empfänger|An|Firma|Auftraggeber|Rechnung an|Käufer/Leistungsempfänger|Besteller",
  shipTo: "Lieferadresse|Lieferanschrift|Warenempfänger|Lieferung an|Versandadresse|Leistungsort|Baustelle",
  phone: "Tel.|Tel.|Telefon|Fon|T|Tel",
  vatId:
    "USt-IdNr.|USt-IdNr.|USt-ID|USt.-ID|USt.-IdNr.|USt.-Id.-Nr.|UStID|Ust-IdNr|USt-ID-Nr.|Umsatzsteuer-ID|Umsatzsteuer-Identifikationsnummer|UID|USt.-Ident.-Nr.|VAT-ID",
  ownVatId: "Unsere [USt-IdNr.|USt-ID|UID]|USt-ID [Verkäufer|Lieferant]",
  buyerVatId:
    "Ihre [USt-IdNr.|USt-ID|USt.-Id.-Nr.|UID]|[USt-IdNr.|USt-ID] [Kunde|des Kunden|Empfänger]|Kunden-[USt-ID|UID]",
  docNbr:
    "{stem}nummer|{stem}nummer|{stem}nummer|{stem}nr.|{stem}-Nr.|{stem}-Nr.|{Doc} {no}|{Doc}-Nr.|Beleg[nummer|-Nr.|nr.]|Nummer|Nr.|{Doc}|Dokument[ennummer|-Nr.]",
  docDate:
    "{stem}datum|{stem}datum|{stem}datum|Datum|Datum|Datum|Belegdatum|Ausstellungsdatum|{Doc} vom|Ausgestellt am|{stem}-/Lieferdatum|Beleg-Datum",
  dueDate:
    "Fälligkeitsdatum|Fällig am|Fälligkeit|Zahlbar bis|Zahlungsziel|Fällig bis|Zahlungstermin|Zu zahlen bis|fällig|Nettofälligkeit|Zahlungsfrist",
  validUntil: "Gültig bis|Bindefrist",
  terms: "Zahlungsbedingungen|Zahlungsbedingung|Zahlungsziel|Zahlung|Konditionen|Zahlungskonditionen",
  termsValue:
    "<bareDays> Tage[ netto| ohne Abzug| rein netto|]|innerhalb [von |]<days>[ netto|]|<earlyRate> Skonto in <earlyDays>, <bareDays> Tage netto|netto <bareDays> Tage|Zahlbar innerhalb <days> netto bis <dueDate>|<now>[sofort|sofort ohne Abzug|Vorkasse]|<monthEndDays> zum Monatsende",
  customerNbr:
    "Kundennummer|Kundennummer|Kunden-Nr.|Kundennr.|Kd.-Nr.|Ihre Kundennummer|Debitor[ennummer|]|Kundenkonto|Mandant",
  orderNbr:
    "Bestellnummer|Bestellnummer|Bestell-Nr.|Bestellnr.|Ihre Bestellung|Ihre Bestellnummer|Bestellung|Auftragsnummer|Auftrags-Nr.|Ihr Auftrag|Auftrag|Bestellreferenz",
  orderDate: "Bestelldatum|Auftragsdatum|Bestellt am|Bestellung vom",
  deliveryNbr: "Lieferschein[-Nr.|nummer| Nr.|]|Lieferung|Sendungsnummer|LS-Nr.",
  deliveryDate:
    "Lieferdatum|Lieferdatum|Leistungsdatum|Liefer-/Leistungsdatum|Liefer- und Leistungsdatum|Versanddatum|Geliefert am|Liefertermin",
  period: "Leistungszeitraum|Abrechnungszeitraum|Zeitraum|Abrechnungsmonat",
  otherNbr:
    "[Vertrags|Projekt|Angebots|Vorgangs|Lieferanten|Buchungs][nummer|-Nr.]|Unser Zeichen|Ihr Zeichen|Kostenstelle|Aktenzeichen|Leitweg-ID|Käuferreferenz|Referenz|Mandatsreferenz|Unser Auftrag|Kommission",
  otherDate: "Druckdatum|Vertragsbeginn|Buchungsdatum|Gedruckt am|Ihre Nachricht vom|Valuta",
  contact: "Ansprechpartner|Ihr Ansprechpartner|Bearbeiter|Sachbearbeiter[in|]|Vertreter|Es bediente Sie|Kontakt",
  currency: "Währung|Rechnungswährung|Belegwährung",
  method: "Zahlungsart|Zahlart|Zahlungsweise|Zahlungsmethode|Zahlungsmittel",
  transferName: "Überweisung|Rechnung|SEPA-Überweisung|auf Rechnung",
  debitName: "Lastschrift|SEPA-Lastschrift|Bankeinzug",
  cardName: "Kreditkarte|PayPal|Bar|EC-Karte|Vorkasse",
  paymentRef:
    "Verwendungszweck|Verwendungszweck|Zahlungsreferenz|Referenz[nummer|]|Kassenzeichen|Bei Zahlung angeben|Zahlungszweck",
  citedInvoice: "[zu |Zur |Bezug: |]Rechnung[ Nr.|]|Ursprungsrechnung|Ursprüngliche Rechnungsnummer|Rechnungsreferenz",
  position: "Pos.|Pos.|Pos|Position|Nr.|#",
  date: "Datum|Tag|Leistungsdatum",
  code: "Art.-Nr.|Artikelnummer|Artikel-Nr.|ArtNr|Artikelnr.|Material|Nummer|GTIN",
  hsn: "HSN",
  description:
    "Bezeichnung|Bezeichnung|Beschreibung|Beschreibung|Artikel|Leistung|Artikelbezeichnung|Produkt|Text|Leistungsbeschreibung|Artikel / Leistung",
  quantity: "Menge|Menge|Menge|Anzahl|Anz.|Stück|Stk.|Liefermenge|Stunden",
  unit: "Einheit|ME|Einh.|EH",
  units: "Stk|Stk.|Stück|St.|ST|Pck.|kg|m|Karton|Set|l|C62|H87",
  timeUnits: "Std.|Std|h|Tag(e)|Monat|pauschal|psch.|Stunden",
  unitPrice:
    "Einzelpreis|Einzelpreis|Preis|E-Preis|Stückpreis|Preis/Einheit|EP|Nettopreis|Einzelpreis netto|Preis/ME|Satz|à",
  lineDiscount: "Rabatt|Rabatt %|Rab.|Nachlass",
  rate: "{tax}|{tax} %|{tax}-Satz|Steuersatz|% {tax}",
  lineTax: "{tax}|{tax}-Betrag|Steuerbetrag|Steuer",
  amount:
    "Gesamt|Gesamtpreis|Gesamtpreis|Betrag|Betrag|Summe|G-Preis|Wert|Nettobetrag|Gesamt netto|Positionsbetrag|GP|Total",
  lineNet: "Netto|Nettobetrag|Gesamt netto|Nettowert",
  lineGross: "Brutto|Bruttobetrag|Gesamt brutto|Gesamt",
  section:
    "Lieferschein ~~~~~~ vom <past>|Ihre Bestellung <orderNbr> vom <past>|Projekt: {coined}|Bauvorhaben: {street}|Leistungen <period>",
  goodsDetail:
    "[Seriennr.|Charge|EAN|GTIN|Zolltarifnummer]: ~~~~~~~~~~|Farbe: [schwarz|weiß|blau], Größe: {50}|Ursprungsland: [DE|CN]|geliefert am <past>",
  serviceDetail: "<period>|Zeitraum: <period>|ausgeführt am <past>|Ticket ~~~~~",
  carried: "Übertrag|Übertrag|Zwischensumme|Seitensumme|Vortrag",
  subtotal:
    "Zwischensumme|Zwischensumme|Positionssumme|Summe Positionen|Warenwert|Summe|Zwischensumme (netto)|Zwischentotal|Summe aller Positionen",
  discount:
    "Rabatt|[abzgl.|abzüglich|./.] Rabatt|Nachlass|Sonderrabatt|Gutschein|Abschläge|Gesamtbetrag der Abschläge|Kundenrabatt",
  shipping:
    "Versandkosten|Versand|Fracht|Porto|Verpackung und Versand|zzgl. Versandkosten|Transportkosten|Zuschläge|Lieferkosten",
  charges: "Zuschläge|Gesamtbetrag der Zuschläge|Rundung|Nebenkosten",
  rounding: "Rundung|Rundungsdifferenz",
  net: "Nettobetrag|Nettobetrag|Summe netto|Netto|Gesamt netto|Nettosumme|Gesamtbetrag netto|Rechnungssumme ohne {tax}|Gesamtsumme [ohne|exkl.] {tax}|Nettowarenwert|Rechnungsbetrag (netto)|Total netto|Steuerpflichtiger Betrag|Summe Netto|Nettogesamtbetrag|Netto-Summe|Entgelt|Warenwert netto",
  rateLine:
    "{tax} <rate>|{tax} <rate>|zzgl. <rate> {tax}|zzgl. {tax} <rate>|<rate> {tax}|{tax} (<rate>)|+ <rate> {tax}|[zzgl. |]<rate> {tax} [auf|aus|von] <base>|{tax} <rate> [auf|aus|von] <base>|zuzüglich <rate> {tax}|gesetzl. {tax} <rate>",
  rateIncluded:
    "[inkl.|enthaltene|darin enthalten|davon|enth.] <rate> {tax}|[Enthaltene|inkl.|davon] {tax} <rate>|{tax} <rate> aus <base>",
  taxTotal: "{tax}|{tax}|{tax}-Betrag|Steuerbetrag|{tax} gesamt|Summe {tax}|zzgl. {tax}|Gesamtsteuer",
  taxIncluded: "[Enthaltene|inkl.|davon|darin enthaltene] {tax}",
  taxCode: "Code|Kategorie|St.-Schl.|Kz",
  taxBase: "Netto|Nettobetrag|Basisbetrag|Bemessungsgrundlage|Steuerbasis|Warenwert",
  sum: "Summe|Gesamt|Summen|Belegsummen|Total",
  total:
    "Gesamtbetrag|Gesamtbetrag|Rechnungsbetrag|Rechnungsbetrag|Gesamtsumme|Endbetrag|Bruttobetrag|Bruttosumme|Summe brutto|Gesamt|Rechnungssumme|Gesamt brutto|Gesamtbetrag [inkl. {tax}|brutto|(brutto)]|Endsumme|Total[ inkl. {tax}|]|Brutto|Rechnungsendbetrag|Gesamtpreis|Summe|Rechnungstotal|Zu zahlender Gesamtbetrag inkl. {tax}|Gesamtsumme brutto|Rechnungsbetrag brutto",
  creditTotal: "Gutschriftsbetrag|Gutschrift gesamt|Erstattungsbetrag|Ihr Guthaben",
  currentCharges: "Rechnungsbetrag|Summe aktuelle Rechnung",
  due: "Zahlbetrag|Zahlbetrag|Zu zahlender Betrag|Zu zahlen|Fälliger Betrag|Zahlungsbetrag|Überweisungsbetrag|Gesamt zu zahlen|Fälliger Gesamtbetrag|Forderungsbetrag",
  balance: "Restbetrag|Offener Betrag|Noch zu zahlen|Restforderung|Verbleibender Betrag|Saldo|Offen",
  paid: "Bereits [bezahlt|gezahlt]|Bezahlt|Zahlung erhalten|Gezahlter Betrag|Zahlungseingang|abzgl. Zahlung",
  deposit:
    "Anzahlung|[abzgl.|abzüglich|Erhaltene] Anzahlung[en|]|Vorauszahlung|Geleistete Abschläge|Akontozahlung|./. Vorschuss",
  withheld: "Einbehalt",
  arrears: "Offene Posten|Rückstand|Saldovortrag",
  previous: "Letzte Rechnung|Alter Saldo",
  received: "Ihre Zahlung|Zahlungseingang",
  exchangeRate: "Kurs|Umrechnungskurs",
  bankHeading: "Bankverbindung|Unsere Bankverbindung|Zahlungsinformationen|Kontodaten|Zahlungsdaten",
  bank: "Bank|Kreditinstitut|Bankverbindung|Bankname",
  iban: "IBAN|IBAN|IBAN|IBAN|IBAN-Nr.|Konto",
  holder: "Kontoinhaber|Empfänger|Zahlungsempfänger|Kontoname",
  slip: "Zahlteil|Zahlteil|Empfangsschein",
  payableTo: "Konto / Zahlbar an|Zahlbar an",
  payableBy: "Zahlbar durch",
  enclosed: "Unterschrift",
  greeting:
    "Sehr geehrte Damen und Herren,|Sehr [geehrter Herr|geehrte Frau] {last},|Guten Tag {person},|Hallo {first},",
  regards: "Mit freundlichen Grüßen|Freundliche Grüsse|Viele Grüße",
  intro:
    "Vielen Dank für Ihren Auftrag. Wir berechnen Ihnen folgende Leistungen:|Wir erlauben uns, wie folgt in Rechnung zu stellen:|Gemäß Ihrer Bestellung <orderNbr> vom <past> berechnen wir:|Für den Zeitraum <period> berechnen wir:|Unsere Lieferungen/Leistungen stellen wir Ihnen wie folgt in Rechnung.|Das Leistungsdatum entspricht dem Rechnungsdatum.",
  headline: "<due> fällig am <dueDate>|Ihr Rechnungsbetrag: <total>|<paid> bezahlt am <today>",
  prose:
    "Für <what> berechnen wir <net> zuzüglich <rate> {tax} (<tax>), insgesamt <whole>.|Für <what> erlaube ich mir, <whole> in Rechnung zu stellen. Darin sind <tax> {tax} enthalten.|Der Rechnungsbetrag für <what> beläuft sich auf <whole>.",
  payNote:
    "Bitte überweisen Sie den [Betrag|Rechnungsbetrag] bis [zum|spätestens] <dueDate>[ auf unser Konto|].|Zahlbar innerhalb [von |]<days> [ohne Abzug|netto|nach Rechnungserhalt].|Zahlbar [ohne Abzug |]bis [zum |]<dueDate>[ ohne Abzug| netto|][.|]|Bitte überweisen Sie <due> bis zum <dueDate> auf das Konto <iban>.|Bitte zahlen Sie innerhalb von <days> unter Angabe der Rechnungsnummer[ <numberAsRef>|].|Bitte geben Sie als Verwendungszweck <ref> an.|Der Betrag ist am <dueDate> fällig.|Zahlbar innerhalb <days> netto bis <dueDate>|Zahlungsziel: <bareDays> Tage[ (bis <dueDate>)|]|<now>Zahlbar sofort [ohne Abzug|rein netto|nach Erhalt].",
  debitNote:
    "Der Betrag [von <due> |]wird am <dueDate> von Ihrem Konto <buyerIban> abgebucht.|Wir ziehen den Betrag per SEPA-Lastschrift zum <dueDate> ein. Gläubiger-ID: DE~~ZZZ0000~~~~~~~|Abbuchung von IBAN <buyerIban>, Mandatsreferenz ^~~~~~~|Der Rechnungsbetrag wird von Ihrem Konto abgebucht.",
  earlyNote:
    "Bei Zahlung bis [zum |]<earlyDate> gewähren wir <earlyRate> Skonto[ (<earlyCut>)|].|<earlyRate> Skonto innerhalb <earlyDays> bis <earlyDate>|Bis <earlyDate> mit <earlyRate> Skonto: <earlyDue>, bis <dueDate> ohne Abzug: <due>|<earlyDays> <earlyRate> Skonto, <bareDays> Tage netto",
  lateNote: "Bei Verzug berechnen wir Mahngebühren von <fee>.|Nach Fälligkeit fallen Verzugszinsen von {9} % an.",
  paidNote:
    "Betrag dankend erhalten.|Die Rechnung wurde am <today> [per PayPal |]bezahlt.|Der Betrag von <paid> wurde bereits beglichen.|Bereits bezahlt, bitte nicht überweisen.",
  creditNote:
    "Korrektur zur Rechnung Nr. <sibling> vom <past>.|Der Betrag wird Ihrem Konto gutgeschrieben.|Wir stornieren unsere Rechnung <sibling>.",
  reminderNote:
    "Leider konnten wir zu folgenden Rechnungen keinen Zahlungseingang feststellen. Bitte zahlen Sie bis <future>.|Unsere Rechnung <sibling> vom <past> ist noch offen.",
  reverseCharge:
    "Steuerschuldnerschaft des Leistungsempfängers[ (Reverse Charge)| gemäß § 13b UStG|].|Steuerfreie innergemeinschaftliche Lieferung[ nach § 4 Nr. 1b UStG|].",
  exempt: "Gemäß § 19 UStG wird keine Umsatzsteuer berechnet.|Umsatzsteuerfrei nach § 4 Nr. {28} UStG.",
  currencyNote: "Alle [Beträge|Preise|Angaben] in <currency>|Währung: <currency>",
  closing:
    "Vielen Dank für Ihren [Auftrag|Einkauf]!|Wir danken für Ihr Vertrauen.|Bei Fragen erreichen Sie uns unter {phone}.|Lieferdatum entspricht Rechnungsdatum.|Im Betrag sind Lohnkosten von <fee> enthalten.|Dieses Schreiben wurde maschinell erstellt.",
  subject: "Allgemeine Geschäftsbedingungen|Preisanpassung|Widerrufsbelehrung|Information zu Ihrem Vertrag",
  legal:
    "Die Ware bleibt bis zur vollständigen Bezahlung unser Eigentum.|Es gelten unsere Allgemeinen Geschäftsbedingungen.|Reklamationen sind binnen {14} Tagen anzuzeigen.|Erfüllungsort und Gerichtsstand ist {city}.|Ab dem <future> beträgt der Monatspreis <fee>.|Die Haftung ist auf <sum> begrenzt.|Privatpersonen müssen Rechnungen zwei Jahre aufbewahren.|Es bestehen Rabatt- und Bonusvereinbarungen.",
  remarks: "Hinweis|Bemerkung[en|]|Hinweise|Anmerkungen|Zusatzinformationen|Freitext",
  lineAmount: "Betrag",
  extraColumn: "Bestellt|Rest|Gewicht|PE|Listenpreis|VE|Faktor|Gebinde",
  remark:
    "<supplier>, {street} {99}, Geschäftsführer: {person}, Handelsregisternummer: HRB ~~~~|Rechnung gemäß Bestellung vom <past>.|Sie haben <fee> gespart.|Ihre nächste Rechnung erhalten Sie am <future>.|Der nächste Abschlag von <fee> ist am <future> fällig.|Diese Rechnung ersetzt die Rechnung <sibling> vom <past>.|Bitte geben Sie bei Rückfragen Ihre Kundennummer an.|Entgeltminderungen ergeben sich aus unseren Konditionsvereinbarungen.|Die Forderung wurde an die {coined} Factoring GmbH abgetreten.|Skontofähiger Betrag: <sum>|Gesamtgewicht {99},~ kg in {9} Packstücken|Leergutwert: <fee>|Soweit nicht anders angegeben, entspricht das Lieferdatum dem Rechnungsdatum.|Gläubiger-ID: DE~~ZZZ0000~~~~~~~",
  dueBy: "[Zu zahlen|Zahlbar|Zahlbetrag] bis <dueDate>|Fällig am <dueDate>|<debit>Abbuchung am <dueDate>",
  soleNbr: "[Buchungs|Referenz|Vorgangs|Quittungs]nummer",
  heading:
    "Übersicht|Zusammenfassung|Positionen|Ihre Bestellung|Zahlungsinformationen|Leistungen|Details|Kostenübersicht|Allgemeine Angaben|Wichtige Hinweise|Umsatzsteueraufschlüsselung",
  aroundTitle:
    "{trade} <title>|<title> [/|und] Lieferschein|<title> für {month}|<title> / Invoice|Elektronische <title>",
  imprint:
    "Erstellt mit {coined}[ Faktura|]|© 20[1|2]~ {coined} [Software GmbH|AG]|Gedruckt am <future> von {last}|Ein Unternehmen der {last}-Gruppe|Formular ^^-~~~ Version {9}.~",
  appendix: "Einzelverbindungsnachweis|Anlage|Stundennachweis|Verbrauchsübersicht",
  product:
    "[Edelstahl|Kunststoff|Holz|Alu|Büro|Sicherheits|Spezial|Kupfer|Glas|Ersatz|Universal|Montage|Netz|Leder][schraube|rohr|kabel|stuhl|platte|filter|ventil|leuchte|halter|dichtung|tasche|band|schalter|profil|gehäuse]|[Kopierpapier|Toner|Monitor|Tastatur|Kaffee|Joghurt|Mineralwasser|Handschuhe|Ordner|Akku|Pumpe|Drucker|Farbe|Reifen|Etiketten|Trennblätter|Weizenmehl|Apfelsaft|Kugellager][| weiß| schwarz| verzinkt| Bio]",
  goodsName:
    "Großhandel|Handel|Maschinenbau|Technik|Baustoffe|Bürobedarf|Lebensmittel|Werkzeuge|Verpackungen|Industriebedarf",
  shopName: "Versand|Shop|Online|Handels|Buchhandlung|Elektronik",
  softwareName: "Software|IT|Systeme|Hosting|Datentechnik|Online",
  servicesName: "Consulting|Beratung|Design|Werbeagentur|Steuerberatung|Ingenieurbüro|Medien|Kanzlei",
  craftName: "Elektro|Haustechnik|Bau|Autohaus|Malerbetrieb|Schreinerei|Gebäudereinigung",
  hotelName: "Hotel|Gasthof|Pension|Parkhotel",
  telecomName: "Telekommunikation|Mobilfunk|Netz|Kabel",
  utilityName: "Stadtwerke|Energie|Wasserwerke|Strom",
  healthName: "Praxis|Physiotherapie|Zahnarztpraxis|Labor|Apotheke",
  transportName: "Spedition|Logistik|Taxi|Reisen|Transporte",
  insuranceName: "Versicherung|Assekuranz",
  rentName: "Immobilien|Hausverwaltung|Vermietung|Leasing",
  goodsItem:
    "{product}[| {spec}|, {spec}]|{coined} {product} {spec}|{product} {spec}, VE {50} Stück|{product} für {product} {spec}",
  shopItem: "{coined} {product} {spec}|{product}[| {spec}]|{coined} {spec} {product} mit {product}",
  softwareItem:
    "[Lizenz|Abonnement|Wartung|Tarif] {coined} [Pro|Business|Basic]|[Webhosting|Server|Speicherplatz|Support|Backup][| {spec}| {month}]|Domain {coined}.de",
  servicesItem:
    "[Beratung|Programmierung|Gestaltung|Übersetzung|Schulung|Projektleitung|Buchführung|Lektorat|Konzeption][| {month}| Projekt {coined}| laut Angebot]|Erstellung [Jahresabschluss|Gutachten|Webseite]|Reisekosten|Auslagenpauschale|Honorar|Besprechung mit {person}",
  craftItem:
    "[Montage|Austausch|Reparatur|Lieferung und Einbau] {product}|Arbeitszeit [Geselle|Meister]|Anfahrt[spauschale|]|Kleinmaterial|{product} {spec}|Entsorgung",
  hotelItem: "Übernachtung[| Einzelzimmer| Doppelzimmer]|Frühstück|Logis|Parkplatz|Kurtaxe|Speisen und Getränke",
  telecomItem:
    "Grundgebühr[| {coined}]|Monatlicher Grundpreis|Verbindungen ins [Festnetz|Ausland]|Datenoption {spec}|Routermiete|DSL {99}000",
  utilityItem: "Arbeitspreis[ Strom| Gas|]|Grundpreis|Netzentgelt|Stromsteuer|Messstellenbetrieb|Abwasser",
  healthItem: "Beratung, auch telefonisch|Untersuchung|Krankengymnastik|Manuelle Therapie|Zahnreinigung|Blutentnahme",
  transportItem: "[Fracht|Fahrt|Flug|Fahrkarte] {city} - {city}|Maut|Dieselzuschlag|Sitzplatzreservierung|Verzollung",
  insuranceItem: "[Haftpflicht|Hausrat|Kfz-|Rechtsschutz]versicherung|Jahresbeitrag|Teilkasko",
  rentItem: "Miete {month}|Nebenkostenvorauszahlung|Stellplatz {99}|Leasingrate|Kaltmiete Büro",
  goodsFacts: "Versandart: [DHL|Spedition|Abholung|UPS]|Lieferbedingung: [frei Haus|ab Werk|DAP]|Gewicht: {400},~ kg",
  shopFacts: "Versandart: [DHL|Hermes|DPD]|Transaktions-ID: ~^~~~~^^~~",
  softwareFacts: "Vertrag: ~~~~~~~|Laufzeit bis: <future>",
  servicesFacts: "Projekt: {coined}|Steuernummer: ~~/~~~/~~~~~",
  craftFacts: "Kennzeichen: ^-^^ ~~~;km-Stand: ~~~~~|Monteur: {last}|Objekt: {street} {99}",
  hotelFacts: "Anreise: <past>;Abreise: <today>|Zimmer: {400}|Gast: {person}",
  telecomFacts: "Rufnummer: 01~~ ~~~~~~~|Buchungskonto: ~~~ ~~~ ~~~~|Kündbar bis: <future>",
  utilityFacts: "Zählernummer: ~~~~~~~~|Zählerstand: ~~.~~~|Vertragskonto: ~~~~~~~~~~",
  healthFacts: "Patient: {person}|Geburtsdatum: 1~.0{9}.19~~",
  transportFacts: "Buchungscode: ^^~^^~|Reisedatum: <future>|Fahrgast: {person}",
  insuranceFacts: "Versicherungsschein-Nr.: ~~-~~~~~~~|Versicherungssumme: <sum>",
  rentFacts: "Mietobjekt: {street} {99}|Mietvertrag: ~~~~~",
};

const receipt: Language["receipt"] = {
  total:
    "Summe|Summe|SUMME|Gesamt|Total|Total|Gesamt[betrag|summe]|[Zu|zu] zahlen|Betrag|Endsumme|Rechnungsbetrag|Zahlbetrag|Bon-Summe",
  tableTotal: "Saldo|Rechnungssumme|Summe Tisch|Umsatz",
  grossTotal: "[Summe|Gesamt|Total] [brutto|inkl. {tax}]|Brutto[|betrag|umsatz]",
  subtotal: "Zwischensumme|Zw.-Summe|ZwSumme|Zwischentotal|Subtotal",
  net: "Netto[|betrag|umsatz|summe]|Summe netto|Umsatz exkl. {tax}",
  taxTotal: "{tax} gesamt|Summe[| {tax}]|{tax}-Betrag",
  taxIncluded: "[inkl.|enth.|davon|Incl.] [{rate} |]{tax}|Enthaltene {tax}|{tax} {rate}",
  taxTitle: "{tax}-Übersicht|Im Betrag enthalten:",
  taxColumns: "[{tax}%|Satz|Steuer %];[Netto|Exkl.];[{tax}|Steuer];[Brutto|Inkl.|Total]",
  discount: "Rabatt|Nachlass|Aktion|Coupon|Pfandrückgabe",
  service: "Bedienung|Service|Gedeck",
  rounding: "Rundung[|sdifferenz]",
  roundedTotal: "Total|Zu zahlen|Total gerundet",
  cash: "Bar|BAR|Gegeben[| Bar]|Geg. Bar|Bargeld|Barzahlung|Erhalten",
  card: "{brand}|EC-[Karte|Cash]|Kartenzahlung|[Geg. |]girocard|Kreditkarte|Unbar",
  voucher: "Gutschein|Geschenkkarte",
  change: "Rückgeld|Zurück|Rückgeld Bar|Wechselgeld|Retour",
  settled: "Rückgeld|Offen|Restbetrag",
  tip: "Trinkgeld|Tip",
  withTip: "Gesamt|Gesamt inkl. Trinkgeld|Total",
  savings:
    "Sie [sparen|haben gespart:] <amount>|Ihre Ersparnis <amount>|Guthaben: <amount>|Punktefähiger Umsatz <amount>",
  points: "Punktestand|Gesammelte Punkte|Bonuspunkte|Total Punkte",
  items: "Pos.|Artikel",
  categories: "Speisen;Getränke",
  itemCount: "Anzahl Artikel|Posten|Artikel|Summe Artikel",
  date: "Datum|Datum|Belegdatum|Datum/Zeit|Rechnungsdatum",
  time: "Uhrzeit|Zeit",
  facts:
    "[Bon|Beleg|Rech.|Rechnung][-Nr.|-Nr.:| Nr.|:] ~~~~|Kasse[|:] {12}|[Bed.|Kassierer|Es bediente Sie][|:] [{last}|{99}]|[Filiale|Markt][|:] ~~~~|TSE-[Transaktion|Signaturzähler]: ~~~~~~",
  tableFacts:
    "Tisch[|:| #] {60}[|/01]|[Kellner|Bedienung|Es bediente Sie][|:] {first}|[Rechnung|Rech.][ Nr.|:] ~~~~|Gäste: {8}|[Im Haus|Außer Haus]",
  title: "Rechnung|Quittung|Kassenbon|Beleg|Kundenbeleg|Zwischenrechnung",
  welcome: "[Herzlich w|W]illkommen[| bei]",
  slogan: "Frisch seit 19~~|Inh. {first} {last}|Mo-Sa {9}.00 - 20.00 Uhr|Einfach gut einkaufen|Täglich geöffnet",
  thanks:
    "Vielen Dank[| für Ihren [Einkauf|Besuch]]|Auf Wiedersehen[|!]|Danke für Ihren Besuch bei {company}|Gute Fahrt!",
  notes:
    "Umtausch nur mit Kassenbon[| innerhalb von 14 Tagen]|Bitte Beleg aufbewahren|Besuchen Sie uns auf {web}|Ab <amount> Einkauf Bargeld abheben|Gewinnen Sie einen Gutschein über <amount>|Öffnungszeiten: Mo-Fr 08:00-20:00|Trinkgeld nicht enthalten|Lieferdatum entspricht Rechnungsdatum",
  laterDate: "[Gültig|Umtausch|Rückgabe|Einlösbar] bis[|:] <date>|Punkte verfallen am <date>",
  phone: "Tel[.|.:|:] |Telefon[|:] |Fon ",
  itemColumns: "[Menge|Anz.|Stk];[Artikel|Bezeichnung];[Preis|Einzel];[Summe|Gesamt|Total|Betrag]",
  cardTitle: "Kartenzahlung|Kundenbeleg|Bezahlung|Buchung",
  cardFacts:
    "Terminal-ID: ~~~~~~~~|TA-Nr. ~~~~~~|Beleg-Nr. ~~~~|VU-Nr. ~~~~~~~~~|Genehmigungs-Nr. ~~~~~~|gültig bis 12/2~|Kontaktlos|AID A00000000~1010",
  cardAmount: "Betrag|Summe|Total-EFT|Zahlbetrag",
  approved: "Zahlung erfolgt|Autorisierung erfolgt|Genehmigt",
  conversion: "Kurs|Wechselkurs",
  groceries:
    "[Bio |H-|]Milch[| 3,5%]|Bananen|Vollkornbrot|Eier 10er|Gouda[| jung]|Äpfel|Hackfleisch|Butter|Mineralwasser[| 1,5L]|Pfand|Joghurt|Tomaten|Schokolade|Nudeln|Kaffee 500g|Tragetasche|Salami|Kartoffeln",
  goods: "Batterien|Zahnpasta|Duschgel|Socken|T-Shirt|Schrauben 4x40|Taschenbuch|Kerze|Ladekabel|Waschmittel|Ordner A4",
  dishes:
    "Wiener Schnitzel|[Pils|Weizen|Radler|Cola] 0,[3|5]l|Apfelschorle|Gem. Salat|Pommes|Bratwurst|Tagessuppe|Käsespätzle|Pizza Salami|Rösti|Riesling 0,2|Gulasch|Mittagsmenü|Apfelstrudel",
  snacks: "Kaffee[| Crème]|Cappuccino|Latte Macchiato|Brezel|Brötchen|Käsekuchen|Tee|Croissant",
  modifiers: "ohne Zwiebeln|extra Käse|mit Sahne",
  fuel: "Super [E10|95|Plus]|Diesel|Bleifrei 95",
  pump: "Säule[|-Nr.]|Zapfsäule",
  volume: "Menge|Liter",
  unitPrice: "Preis/L|Literpreis",
  fuelTotal: "Kraftstoff|Betrag",
  entry: "Einfahrt|Von|Beginn",
  exit: "Ausfahrt|Bis|Bezahlt",
  parking: "Parkgebühr|Parkentgelt|Kurzparker",
  parkingFacts: "Parkdauer: {9} Std. {59} Min.|Automat {20}|Parkschein ~~~~~~",
  fare: "Fahrpreis|Stadtfahrt",
  extras: "Zuschlag|Wartezeit|Gepäck",
  taxiFacts: "Ordnungsnr. ~~~~|Fahrer {999}|Strecke {25},~ km|Tarif {3}",
  groceryName: "Markt|Supermarkt|Frischemarkt|Getränke",
  retailName: "Apotheke|Drogerie|Baumarkt|Buchhandlung|Modehaus",
  restaurantName: "Gasthaus|Restaurant|Gasthof|Brauhaus|Hotel|Ristorante",
  cafeName: "Café|Bäckerei|Konditorei|Imbiss",
  fuelName: "Tankstelle|Autohof|Tankcenter",
  parkingName: "Parkhaus|Tiefgarage",
  taxiName: "Taxi|Taxibetrieb|Funktaxi",
  name: "{trade} [{last}|{coined}|{city}|[Zum|Am] [Löwen|Hirschen|Markt|See|Adler]]|[{last}|{coined}] {trade}|{coined}",
};

const customs: Language["customs"] = {
  supplierAtTop: 0.55,
  supplierRightWeight: 7,
  vatIdAtTop: 0.35,
  windowEnvelope: 0.8,
  senderInWindow: 0.8,
  buyerRight: 0.07,
  honorificAbove: true,
  footerColumns: 0.75,
  bankFooterWeight: 9,
  dueDate: 0.25,
  deliveryDate: 0.3,
  secondAccount: 0.18,
  intro: 0.4,
  schedule: 0.02,
  earlyNote: 0.25,
  positionColumn: 0.6,
  headsSayIn: true,
  minusAfterWeight: 2,
  dashForCents: true,
  stem: (title) => title.replace("Bestellung", "Bestell").replace(/(ung|bot|zug)$/, "$1s"),
};

export const german: Language = { code: "de", customs, invoice, receipt };
