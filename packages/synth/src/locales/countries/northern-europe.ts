import type { Country } from "../country.ts";
import { danish } from "../languages/danish.ts";
import { finnish } from "../languages/finnish.ts";
import { norwegian } from "../languages/norwegian.ts";
import { swedish } from "../languages/swedish.ts";
import { like } from "./like.ts";
import { EURO } from "./patterns.ts";

export const SE = {
  weight: 0.9,
  language: swedish,
  currency: "SEK",
  sign: "kr|SEK",
  signAfter: 0.85,
  priceLevel: 10,
  coin: 100,
  tax: "Moms",
  rates: [25, 12, 6],
  dates: ["ymd", "-"],
  address: "{street} {99};~~~ ~~ {city}",
  phone: "0~~-~~ ~~ ~~",
  taxId: "Org.nr 556~~~-~~~~",
  legalForm: "AB",
  customs: { leastPriceLevel: 10, ownReference: 0.7, roundedTotal: 0.65, iban: 0.5, accountBesideIban: 0.95 },
  market: {
    weight: 1.5,
    rates: [25, 12, 6],
    legalForm: "AB|AB|AB|Aktiebolag|HB|KB|Sverige AB|AB (publ)|i {city} AB",
    name: "Sverige|Sweden",
    registry:
      "[Org.nr|Organisationsnr|Organisationsnummer]: 556~~~-~~~~|[Säte|Styrelsens säte]: {city}|Godkänd för F-skatt",
    account: "[Bankgiro|Bankgiro|Bg|Bankgironr|Plusgiro]: <account>",
    accountNbr: "[5|]~~~-~~~~",
    vatIdMasks: "SE############|SE############|SE ######-#### ##",
  },
} satisfies Country;

export const DK = like(SE, {
  weight: 0.6,
  language: danish,
  currency: "DKK",
  sign: "kr|kr.|DKK",
  signAfter: 0.5,
  priceLevel: 7,
  coin: 50,
  rates: [25],
  dates: ["dmy", "-|.|/"],
  address: "{street} {150}[||, {4}. [th|tv]];[|DK-]{zip} {city}",
  phone: "[+45 |]~~ ~~ ~~ ~~",
  taxId: "CVR[-nr.|]: ~~~~~~~~",
  legalForm: "ApS|A/S",
  customs: { leastPriceLevel: 7, ownReference: 0.35, iban: 0.5, accountBesideIban: 0.9 },
  market: {
    weight: 1.2,
    rates: [25],
    legalForm: "ApS|ApS|A/S|A/S|I/S|IVS|Danmark A/S",
    name: "Danmark|Denmark",
    registry: "P-nr.: 10~~~~~~~~|EAN: 5790~~~~~~~~~",
    account: "[Reg.nr.|Reg. nr.|Reg]: ~~~~;[Kontonr.|Konto nr.|Konto]: <account>",
    accountNbr: (iban) => iban.slice(8),
    vatIdMasks: "########|########|## ## ## ##|DK########|DK ## ## ## ##",
  },
});

export const NO = like(SE, {
  weight: 0.6,
  language: norwegian,
  names: "nb-NO",
  currency: "NOK",
  sign: "kr|NOK",
  signAfter: 0.3,
  tax: "MVA|Mva",
  rates: [25, 15, 12],
  dates: ["dmy", "."],
  address: "[{street} {99}|{street} {99}|Postboks {999}];{zip} {city}",
  phone: "[+47 |]~~ ~~ ~~ ~~",
  taxId: "Org.nr. [NO |]9~~ ~~~ ~~~ MVA",
  legalForm: "AS|ASA",
  customs: {
    leastPriceLevel: 10,
    ownReference: 0.8,
    roundedTotal: 0.3,
    iban: 0.35,
    accountBesideIban: 0.95,
    slip: 0.25,
  },
  market: {
    weight: 1.2,
    rates: [25, 15, 12],
    legalForm: "AS|AS|AS|ASA|ANS|DA|Norge AS",
    name: "Norge|Norway",
    registry: "Foretaksregisteret",
    account: "[Kontonummer|Kontonr.|Bankkonto|Til konto|Bankgiro]: <account>",
    accountNbr: (iban) => iban.slice(4).replace(/(....)(..)/, ["$1.$2.", "$1 $2 ", "$1$2"][Number(iban[9]) % 3]),
    vatIdMasks: "NO#########MVA|NO ### ### ### MVA|### ### ### MVA|#########MVA",
  },
});

export const FI = {
  ...EURO,
  weight: 0.6,
  language: finnish,
  signAfter: 0.95,
  coin: 5,
  tax: "ALV|Alv",
  rates: [24, 14, 10, 25.5],
  dates: ["dmy", "."],
  address: "{last}[ntie|nkatu|nkuja] {99}[|| A {30}];{zip} {city}",
  phone: "0[9|40|50] ~~~ ~~~~|+358 ~~ ~~~ ~~~~",
  taxId: "Y-tunnus[:|] ~~~~~~~-~",
  legalForm: "Oy|Oy Ab|Ky",
  customs: { ownReference: 0.95, slip: 0.4, iban: 1, accountBesideIban: 0.03, secondAccount: 0.3 },
  market: {
    weight: 1.2,
    rates: [24, 25.5, 14, 10],
    legalForm: "Oy|Oy|Oy|Oyj|Ky|Oy Ab|Finland Oy|ry",
    name: "Suomi|Finland",
    registry: "Kotipaikka: {city}|Y-tunnus: ~~~~~~~-~|OVT-tunnus: 0037~~~~~~~~",
    account: "Tilinumero: <account>",
    accountNbr: (iban) => iban.slice(4).replace(/.{6}/, "$&-"),
    vatIdMasks: "FI########",
  },
} satisfies Country;
