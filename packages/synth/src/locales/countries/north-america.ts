import type { Country } from "../country.ts";
import { english } from "../languages/english.ts";
import { french } from "../languages/french.ts";
import { like } from "./like.ts";
import { AVENUE } from "./patterns.ts";

const US_DATES =
  "MM/DD/YYYY|MM/DD/YYYY|M/D/YYYY|M/D/YY|MM/DD/YY|L D, YYYY|L D, YYYY|N [D|DD], YYYY|[YYYY-MM-DD|DD-N-YY[|YY]|MM-DD-YY[|YY]|L O, YYYY|N. D, YYYY]|[L|N] D[ , | ,|,| ]YYYY";

export const US = {
  weight: 42,
  language: english,
  wording: {
    volume: "Gallons|Gallons|Volume",
    unitPrice: "Price/Gal|Price/G|PPG",
    title: "[Sales |Customer |]Receipt|[Customer|Guest|Merchant] Copy|Guest Check|Sale|Reprint",
    taxLine:
      "{tax}|{tax}|{tax}|{tax}|{tax} {rate}|{tax} ({rate})|{tax} @ {rate}|{rate} {tax}|T = {tax} {rate} on <amount>",
    taxTotal: "Total Tax[|es]|Tax Total",
  },
  currency: "USD",
  sign: "$",
  tax: "Tax|Tax|Tax|TAX|Sales Tax|Sales Tax|[State|Food|Meals|Local|{state}] Tax|Tax[ 1|1|es]|TX|Txtl",
  rates: [6, 6.25, 6.5, 7, 7.25, 7.75, 8, 8.25, 8.875, 9.25, 9.5, 10.1],
  taxAdded: 1,
  twinTaxes: ["State Tax|Tax 1|Food Tax|Sales Tax", "[City|County|Local|Liquor] Tax|Tax 2"],
  tips: 0.55,
  service: 0.12,
  dates: ["mdy", "/|/|/|/|/|/|/|-"],
  twelveHours: 0.75,
  address: `${AVENUE};{city}[,|,|] {state}[ ~~~~~| ~~~~~| ~~~~~| ~~~~~-~~~~|]`,
  phone: "({9}~~) ~~~-~~~~|{9}~~-~~~-~~~~|{9}~~.~~~.~~~~",
  taxId: "Store #~~~~|Location ~~~~~",
  legalForm: "Inc.|LLC|Co.",
  domain: "com",
  customs: {
    letterPaper: true,
    typewritten: true,
    commaBeforeForm: true,
    noBankWeight: 9,
    slip: 0.1,
    salesTax: true,
    bareFractions: 0.12,
    mostRateDecimals: 3,
  },
  market: {
    weight: 9.5,
    rates: [6, 6.25, 7, 7.25, 8, 8.25, 8.875, 9.5, 5, 4],
    legalForm: "Inc.|Inc.|Inc|LLC|LLC|Corp.|Corporation|Co.|Company|Incorporated|LLP|& Associates|& Co.|Ltd.|P.C.",
    name: "USA|United States|U.S.A.|United States of America|US",
    registry:
      "[EIN|Federal ID|Tax ID|FEIN|Fed. I.D. No.|TIN]: ~~-~~~~~~~|[DUNS|D-U-N-S]: ~~-~~~-~~~~|License #: ~~~~~~",
    account: "[Routing|ABA|Routing number|ABA Routing No.]: 0~~~~~~~~;[Account|Account number|Acct #]: <account>",
    accountNbr: "~~~~~~~~~~[|~~]",
    wording: { tax: "Tax|Tax|Sales Tax|Sales Tax|State Tax|Taxes|{state} Sales Tax", dates: US_DATES },
  },
} satisfies Country;

export const CA = like(US, {
  weight: 3,
  currency: "CAD",
  coin: 5,
  tax: "HST|GST|Tax|H.S.T.",
  rates: [13, 5, 15],
  twinTaxes: ["GST", "PST"],
  dates: ["mdy|mdy|ymd|ymd|dmy", "/|/|-"],
  address: `${AVENUE};{city}, {state}[ |;]{zip}`,
  taxId: "[GST|HST][ #|#| No.] ~~~~~~~~~[| RT0001]",
  customs: {
    letterPaper: true,
    splitTax: (rate): Record<string, number> => (rate === 13 ? { GST: 5, PST: 7 } : { GST: 5, QST: 9.975 }),
  },
  market: {
    ...US.market,
    weight: 1.2,
    rates: [13, 5, 15],
    legalForm: "Inc.|Ltd.|Corp.",
    name: "Canada",
    registry: "PST No.: ~~~~-~~~~",
    account: "Institution: 00~;Transit: ~~~~~;Account: <account>",
    accountNbr: "~~~~~~~",
    wording: { tax: "HST|GST|GST/HST", vatId: "GST/HST No.|GST #|HST Reg. No.", dates: US_DATES },
  },
});

export const CA_FR = like(CA, {
  weight: 0.6,
  language: french,
  signAfter: 0.8,
  tax: "Taxes",
  twinTaxes: ["TPS", "TVQ"],
  dates: ["ymd", "-|/"],
  twelveHours: 0,
  address: "{9999}, [rue|boul.] {last};{city}, QC {zip}",
  customs: { letterPaper: true, splitTax: () => ({ TPS: 5, TVQ: 9.975 }) },
  market: {
    ...CA.market,
    weight: 0.7,
    rates: [5],
    legalForm: "inc.|Inc.|ltée|S.E.N.C.",
    registry: "NEQ: 11~~~~~~~~|[No TVQ|TVQ]: 1~~~~~~~~~ TQ0001",
    account: "Transit: ~~~~~;[Compte|Folio]: <account>",
    wording: { tax: "TPS", vatId: "No TPS|TPS|N° de TPS|TPS/TVH", dates: "YYYY-MM-DD|YYYY-MM-DD|D L YYYY|DD/MM/YYYY" },
  },
});
