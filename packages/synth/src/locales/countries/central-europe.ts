import type { Country } from "../country.ts";
import { czech } from "../languages/czech.ts";
import { hungarian } from "../languages/hungarian.ts";
import { polish } from "../languages/polish.ts";
import { romanian } from "../languages/romanian.ts";

export const PL = {
  weight: 0.8,
  language: polish,
  currency: "PLN",
  sign: "PLN|PLN|zł",
  signAfter: 0.7,
  priceLevel: 3,
  tax: "PTU|VAT",
  rates: [23, 8, 5],
  dates: ["ymd|dmy", "-|-|."],
  address:
    "[ul.|ul.|ul.|al.|os.] [{last}|Polna|Długa|Kwiatowa|Warszawska|Przemysłowa|Kościuszki|Jana Pawła II|3 Maja|Słoneczna] {99}[||/{40}|A| lok. {30}];{zip} {city}",
  phone: "~~ ~~~ ~~ ~~",
  taxId: "NIP ~~~-~~-~~-~~~",
  legalForm: "Sp. z o.o.|S.A.",
  formal: 0.5,
  customs: { leastPriceLevel: 4, iban: 0.25, accountBesideIban: 0 },
  market: {
    weight: 6,
    rates: [23, 8, 5],
    legalForm:
      "Sp. z o.o.|Sp. z o.o.|sp. z o.o.|Spółka z o.o.|S.A.|S.A.|Sp. j.|s.c.|Sp. z o.o. Sp. k.|spółka z ograniczoną odpowiedzialnością|Spółka Akcyjna|Polska Sp. z o.o.",
    name: "Polska|Poland|PL",
    registry:
      "[REGON|Regon]: ~~~~~~~~~|KRS: 0000~~~~~~|BDO: 000~~~~~~|Kapitał zakładowy: {500} 000[,00|] [zł|PLN]|Sąd Rejonowy: {city}, [XII|VI|XIII] Wydział Gospodarczy KRS",
    account: "[Nr konta|Numer konta|Konto|Nr rachunku|Rachunek bankowy|Numer rachunku bankowego]: <account>",
    accountNbr: (iban) => iban.slice(2).replace(/\B(?=(\d{4})+$)/g, iban.endsWith("0") ? "" : " "),
    vatIdMasks:
      "##########|##########|##########|###-###-##-##|###-###-##-##|###-##-##-###|PL##########|PL ##########|### ### ## ##",
  },
} satisfies Country;

export const CZ = {
  weight: 1,
  language: czech,
  currency: "CZK",
  sign: "Kč|Kč|Kč|CZK",
  signAfter: 0.97,
  priceLevel: 20,
  coin: 100,
  tax: "DPH",
  rates: [21, 15, 12, 10],
  dates: ["dmy", ".|.|. "],
  address: "{street} [{250}|{2500}/{60}];[~~~ ~~|~~~ ~~|~~~~~] [{city}|{city}|Praha {10}|Brno]",
  phone: "[+420 |][6|7|2]~~ ~~~ ~~~",
  taxId: "DIČ: CZ~~~~~~~~|IČ[O|]: ~~~~~~~~",
  legalForm: "s.r.o.|a.s.",
  formal: 0.6,
  customs: {
    leastPriceLevel: 20,
    ownReference: 0.95,
    roundedTotal: 0.4,
    untaxed: 0.28,
    iban: 0.45,
    accountBesideIban: 0.95,
    buyerRegistry: 0.92,
  },
  market: {
    weight: 7,
    rates: [21, 15, 12, 10],
    legalForm:
      "s.r.o.|s.r.o.|s.r.o.|s. r. o.|spol. s r.o.|a.s.|a.s.|a. s.|v.o.s.|z.s.|o.p.s.|Czech Republic s.r.o.|CZ s.r.o.",
    name: "Česká republika|Czech Republic|CZ|Česko",
    registry:
      "[IČ|IČO]: ~~~~~~~~|[Zapsána v OR|Spisová značka|Registrace]: [Městský soud v Praze|Krajský soud v Brně|KS v Ostravě], oddíl [C|B], vložka ~~~~~|Datová schránka: ^~^^^~^",
    account:
      "[Číslo účtu|Číslo účtu|Bankovní účet|Účet|Č. účtu|Bankovní spojení]: <account>[||;[Konstantní symbol|Konst. symbol|KS]: [0308|0008|308]]",
    accountNbr: (iban) =>
      `${iban.slice(8, 14)}-${Number(iban.slice(14))}${iban.endsWith("0") ? " / " : "/"}${iban.slice(4, 8)}`.replace(
        /^0+-?/,
        "",
      ),
    vatIdMasks: "CZ########|CZ########|CZ########|CZ ########",
    title: "Faktura|Faktura - daňový doklad",
  },
} satisfies Country;

export const HU = {
  weight: 0.6,
  language: hungarian,
  currency: "HUF",
  sign: "Ft|Ft|Ft|HUF",
  signAfter: 1,
  priceLevel: 300,
  decimals: 0,
  coin: 5,
  tax: "ÁFA",
  rates: [27, 18, 5],
  service: 0.4,
  dates: ["ymd", ".|.|-"],
  address: "{zip} [{city}|Budapest][, |;]{last} [utca|út|u.|tér|körút] {120}.[|| {4}. em.]",
  phone: "+36 [1|20|30|70] ~~~ ~~~~|06-{9}0/~~~-~~~~",
  taxId: "Adószám: ~~~~~~~~-2-~~",
  legalForm: "Kft.|Zrt.|Bt.",
  formal: 0.7,
  customs: { leastPriceLevel: 300, wholeAmounts: 0.9, iban: 0.3, accountBesideIban: 0.9, untaxed: 0.15 },
  market: {
    weight: 1.5,
    rates: [27, 18, 5],
    legalForm: "Kft.|Kft.|Kft|Zrt.|Bt.|Nyrt.|Korlátolt Felelősségű Társaság|Kereskedelmi és Szolgáltató Kft.",
    name: "Magyarország|Hungary",
    registry: "[Cégjegyzékszám|Cg.]: [01|13]-09-~~~~~~|Nyilvántartási szám: ~~~~~~~~",
    account: "[Bankszámlaszám|Bankszámla|Számlaszám (bank)]: <account>",
    accountNbr: (iban) => iban.slice(4).replace(/\d{8}(?=.)/g, "$&-"),
    vatIdMasks: "########-2-{4}{4}|########-2-{4}{4}|########-1-{4}{4}|HU########",
  },
} satisfies Country;

export const RO = {
  weight: 0.6,
  language: romanian,
  currency: "RON",
  sign: "Lei|LEI|lei|RON",
  signAfter: 0.95,
  priceLevel: 4,
  tax: "TVA",
  rates: [19, 9, 5],
  tips: 0.2,
  dates: ["dmy", ".|/|-"],
  address:
    "[Str.|Str.|Bd.|Calea] {last}[,|] nr. {150}[||, bl. ^{9}, ap. {60}];[{city}, jud. {city}|București, Sector {6}|{zip} {city}]",
  phone: "0[2|7]~~ ~~~ ~~~",
  taxId: "[C.I.F.|CUI|Cod fiscal]: RO~~~~~~~~",
  legalForm: "S.R.L.|SRL|S.A.",
  formal: 0.8,
  customs: { leastPriceLevel: 4 },
  market: {
    weight: 1.5,
    rates: [19, 21, 9, 5],
    legalForm: "S.R.L.|SRL|SRL|S.A.|SA|Impex SRL|România S.R.L.",
    name: "România|Romania",
    registry:
      "[Nr. Reg. Com.|Reg. com.|Nr. ord. reg. com./an]: J{40}/~~~~/20[0|1]~|Capital social: [200|{90}.000] [lei|RON]",
    account: "Cont Trezorerie: <account>",
    accountNbr: "5069XXX~~~~~~",
    vatIdMasks: "RO########|RO########|RO ########|########",
  },
} satisfies Country;
