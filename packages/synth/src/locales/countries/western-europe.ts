import type { Country } from "../country.ts";
import { dutch } from "../languages/dutch.ts";
import { english } from "../languages/english.ts";
import { french } from "../languages/french.ts";
import { german } from "../languages/german.ts";
import { like } from "./like.ts";
import { EURO, ROAD } from "./patterns.ts";

export const GB = {
  weight: 12,
  language: english,
  currency: "GBP",
  sign: "£|£|£|£|£|£|£|GBP",
  tax: "VAT|VAT|VAT|V.A.T.|Vat",
  rates: [20, 0, 5],
  tips: 0.15,
  service: 0.35,
  dates: ["dmy", "/|/|/|/|/|-|."],
  twelveHours: 0.15,
  address: `[{250} |{99}-{99} |Unit {20}, |]${ROAD};{city}[;| |, ]{zip}`,
  phone: "01~~~ ~~~~~~|020 ~~~~ ~~~~|0345 ~~~ ~~~~",
  taxId: "VAT [No|No.|Reg No|Number][|:] [GB|]~~~ ~~~~ ~~",
  legalForm: "Ltd|Limited|PLC",
  domain: "co.uk",
  customs: { bareVatId: 0.45, iban: 0.55 },
  market: {
    weight: 6,
    rates: [20, 5, 0],
    legalForm: "Ltd|Ltd|Ltd.|Limited|Limited|PLC|LLP|& Sons|(UK) Ltd|Group Ltd",
    name: "United Kingdom|UK|England|GB",
    registry:
      "[Company No.|Company Registration No.|Registered in England and Wales No.|Reg. No.|Company number]: 0~~~~~~~|EORI: GB~~~~~~~~~000",
    account: "Sort [Code|code]: ~~-~~-~~;[Account No.|Account number|A/C No]: <account>",
    accountNbr: "~~~~~~~~",
  },
} satisfies Country;

export const IE = like(GB, {
  weight: 1.5,
  currency: "EUR",
  sign: "€|€|EUR",
  rates: [23, 13.5, 0],
  address: `{150} ${ROAD};[Dublin {24}|{city}, Co. {last}]`,
  taxId: "VAT No[.|:] IE~~~~~~~^",
  market: {
    ...GB.market,
    weight: 1,
    rates: [23, 13.5, 9],
    legalForm: "Ltd|Limited|DAC|Ireland Limited",
    name: "Ireland",
    registry: "[CRO|Company Reg. No.]: ~~~~~~",
  },
});

export const DE = {
  ...EURO,
  weight: 8,
  language: german,
  tax: "MwSt|MwSt.|MWST|USt|Mwst",
  rates: [19, 7],
  tips: 0.08,
  dates: ["dmy", "."],
  address: "[{street}|{last}[straße|str.|weg|platz]] {150}[|||a];[||D-]{zip} {city}",
  phone: "0~~~[/| |-| / ]~~~~~~[|~]",
  taxId: "[USt-IdNr.|UID Nr.|USt-ID]: DE~~~~~~~~~|[St.-Nr.|Steuernummer] ~~/~~~/~~~~~",
  legalForm: "GmbH|GmbH & Co. KG|e.K.|AG|oHG",
  formal: 0.3,
  market: {
    weight: 11,
    rates: [19, 7],
    legalForm: "GmbH|GmbH|GmbH|GmbH|GmbH & Co. KG|AG|KG|e.K.|UG (haftungsbeschränkt)|GbR|OHG|SE|e.V.|eG|mbH",
    name: "Deutschland|Germany|DE",
    registry:
      "[Steuernummer|Steuer-Nr.|St.-Nr.|StNr.]: [~|]~~/~~~/~~~~[~|]|[Amtsgericht|AG|Registergericht] {city}: HR[B|B|A] ~~~~[~|]|[Geschäftsführer|Geschäftsführung|GF|Inhaber|Vorstand]: {person}|Sitz[ der Gesellschaft|]: {city}|Handelsregister: HRB ~~~~~|GLN: 40~~~~~~~~~~~|WEEE-Reg.-Nr.: DE ~~~~~~~~",
    account: "[BLZ|Bankleitzahl]: ~~~ ~~~ ~~;[Konto|Kto.|Konto-Nr.|Kontonummer]: <account>",
    accountNbr: "~~~~~~~[|~~]",
  },
} satisfies Country;

export const AT = like(DE, {
  weight: 1.5,
  rates: [20, 10, 13],
  address: "{last}[straße|gasse|platz] {99};[|A-]{zip} {city}",
  taxId: "[UID: |]ATU~~~~~~~~",
  market: {
    ...DE.market,
    weight: 1.4,
    rates: [20, 10, 13],
    legalForm: "GmbH|Ges.m.b.H.|KG|OG|e.U.|AG",
    name: "Österreich|Austria",
    registry: "[FN|Firmenbuch]: ~~~~~~[a|d|t|x]|DVR: 0~~~~~~|Gerichtsstand: {city}",
    wording: { vatId: "UID|UID-Nr.|UID-Nummer" },
  },
});

export const CH = like(DE, {
  weight: 3.5,
  language: { ...german, customs: { ...german.customs, signAfter: () => 0.2 } },
  currency: "CHF",
  sign: "CHF|CHF|CHF|CHF|Fr.|SFr.",
  signAfter: 0.25,
  priceLevel: 1.6,
  coin: 5,
  rates: [7.7, 2.5, 8.1, 8],
  address: "[{last}|Bahnhof|Dorf|See][strasse|str.|gasse] {99};[||CH-]{zip} {city}",
  phone: "0~~ ~~~ ~~ ~~|+41 ~~ ~~~ ~~ ~~",
  taxId: "CHE-~~~.~~~.~~~ MWST|MwSt Nr.: ~~~ ~~~",
  legalForm: "AG|GmbH",
  customs: {
    ownReference: 0.5,
    roundedTotal: 0.05,
    slip: 0.55,
    qrBill: true,
    alwaysPoint: true,
    groupMarks: ["'", "’"],
    separators: ["'", "."],
  },
  market: {
    ...DE.market,
    weight: 1.6,
    rates: [8.1, 7.7, 2.6, 3.8],
    legalForm: "AG|AG|GmbH|& Co.",
    name: "Schweiz|Switzerland|Suisse",
    registry: "Clearing: ~~~~|HR: CH-~~~.~.~~~.~~~-~",
    account: "[PC|Postkonto|CCP]: <account>",
    accountNbr: "~~-~~~~~-~",
    wording: { tax: "MWST|MwSt.|MWSt", vatId: "MWST-Nr.|UID|MwSt-Nr.|MWST" },
  },
});

export const FR = {
  ...EURO,
  weight: 6,
  language: french,
  signAfter: 0.92,
  tax: "TVA|TVA|T.V.A.",
  rates: [20, 10, 5.5],
  dates: ["dmy", "/|/|/|/|-|."],
  address: "{150}[|,] [{street}|[rue|av.|bd|place] {first} {last}];{zip} {city}",
  phone: "0{5} ~~ ~~ ~~ ~~|0{5}.~~.~~.~~.~~",
  taxId: "SIRET[| :] ~~~ ~~~ ~~~ 000~~|TVA FR~~ ~~~~~~~~~|RCS ~~~ ~~~ ~~~ NAF ~~~~^",
  legalForm: "SARL|SAS|SA",
  customs: { legalFormFirst: true },
  market: {
    weight: 11,
    rates: [20, 10, 5.5, 2.1],
    legalForm: "SARL|SAS|SAS|SA|EURL|SASU|S.A.R.L.|S.A.S.|S.A.|et Fils|& Associés|EI|SCOP|SNC",
    name: "France|FRANCE|FR",
    registry:
      "[SIRET|Siret|N° SIRET]: [~~~ ~~~ ~~~ 000~~|~~~~~~~~~000~~]|[RCS|R.C.S.] {city}: [B |]~~~ ~~~ ~~~|[APE|NAF|Code APE|Code NAF]: ~~~~^|[SAS au capital de|SARL au capital de|Capital social|Capital de]: [{99} 000|{9}500|{300} ~~~ ~~~] [€|euros|Euros|EUR]|[SIREN|N° Siren]: ~~~ ~~~ ~~~",
    account: "Code banque: ~~~~~;[Code guichet|Guichet]: ~~~~~;[N° de compte|Compte]: <account>;Clé[ RIB|]: ~~",
    accountNbr: "~~~~~~~~~~~",
  },
} satisfies Country;

export const CH_FR = like(CH, {
  weight: 1,
  language: french,
  tax: FR.tax,
  address: "[Rue|Avenue|Route] {last} {99};{zip} {city}",
  taxId: "CHE-~~~.~~~.~~~ TVA",
  legalForm: "SA|Sàrl",
  customs: CH.customs,
  market: { ...CH.market, weight: 0.5, legalForm: "SA|Sàrl", wording: { tax: "TVA", vatId: "N° TVA|IDE|TVA" } },
});

export const NL = {
  ...EURO,
  weight: 3,
  language: dutch,
  signAfter: 0.1,
  coin: 5,
  tax: "BTW|Btw|B.T.W.",
  rates: [21, 9],
  tips: 0.05,
  dates: ["dmy", "-|-|-|/"],
  address: "{street} {250};{zip} {city}",
  phone: "0~~-~~~~~~~|0~~~ ~~ ~~ ~~",
  taxId: "BTW[| nr.] NL~~~~~~~~~B01|KvK ~~~~~~~~",
  legalForm: "B.V.|V.O.F.",
  customs: { ownReference: 0.4 },
  market: {
    weight: 3,
    rates: [21, 9, 6],
    legalForm: "B.V.|B.V.|BV|bv|b.v.|V.O.F.|N.V.|& Zn.|Nederland B.V.",
    name: "Nederland|The Netherlands|Netherlands|NL",
    registry: "[KvK|KVK|K.v.K.|KvK-nummer|KvK nr.|Kamer van Koophandel|Handelsregister|KvK {city}]: ~~~~~~~~",
    account: "[Rekeningnummer|Rek.nr.]: <account>",
    accountNbr: "~~.~~.~~.~~~",
  },
} satisfies Country;

export const BE = like(NL, {
  weight: 1.2,
  rates: [21, 6, 12],
  dates: ["dmy", "/|/|-"],
  taxId: "[BTW |]BE 0~~~.~~~.~~~",
  legalForm: "BV|NV",
  customs: { ownReference: 0.5, buyerVatId: 0.85 },
  market: {
    ...NL.market,
    weight: 1,
    rates: [21, 6, 12],
    legalForm: "BV|BVBA|NV|bvba|nv|VZW|CV",
    name: "België|Belgium|Belgique",
    registry: "[RPR|RPM]: {city}|[Ondernemingsnummer|KBO|BCE]: 0~~~.~~~.~~~",
  },
});

export const BE_FR = like(BE, {
  weight: 0,
  language: french,
  names: "nl-BE",
  customs: BE.customs,
  market: { ...BE.market, weight: 0.8, legalForm: "SPRL|SRL|SA|ASBL|sprl" },
});
