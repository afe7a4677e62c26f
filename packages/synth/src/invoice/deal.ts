import type { DocType } from "@kie/document";
import { DAY, isoDate } from "../calendar.ts";
import { expand } from "../expand.ts";
import type { Random } from "../random.ts";
import { type House, type Party, randomCountry, randomParty } from "./house.ts";
import { creditorReference, nationalReference } from "./identifiers.ts";
import { randomSums, type Sums } from "./sums.ts";

const KINDS = {
  invoice: 79,
  "credit-note": 7.5,
  proforma: 2,
  quote: 2.2,
  order: 2,
  "delivery-note": 1.3,
  statement: 1.2,
  reminder: 1.4,
  other: 1.7,
  letter: 1.7,
};
const NUMBER =
  "[{prefix}|{prefix}|{prefix}|^^|^|||][||-|-|/][Y|Y|y|YM|yM][|-|-|/|.|_][0~~|00~~|~~~~|~~~|000~~|~~~~~]|{prefix}[/Y/|/Y/M/|-Y-|-y-|-Y-M-|Y-][00~~|0~~|~~~~|000~~]|[{prefix}|{prefix}|^^|^^^][||-|-| |/][~~~~|00~~~|~~~~~~|0000~~~|~~~~~~~~]|{9}~~~[|~|~~|~~~|~~~~|~~~~~~]|{9}~~~~[|~|~~~|~~~~~]|[0~~|{999}|~~~~][/|-][Y|y][||/^]|[00~~~~|{999}|0~~~|{99}]|[^~^~~^~^-00~~|~~~-~~~~~~~-~~~~~~~|^^-^^^-~~~~~~|^^^~-~~~~~~|~~-~~~~~|^^/Y/M/~~~~|~~~ ~~~ ~~~~|^^^^_^^Y~~~~~~|~-~~~-~~~~~|^~~^~~~~|YMD-~~|^^YMD~~~]";

export const CODES =
  "~~~~~|~~~~~~|~~~~~~~~|^~~~~~|^^-~~~~~|^^~~~~~~|~~~~|~~~-~~~~|{999}|~~~~~~~~~~|20~~-~~~~|^^^~~~|~~/~~~~";

/** What one document says, whatever its layout. Moments are milliseconds, read as UTC. */
export interface Deal extends Sums {
  /** A `letter` is no commercial document at all. */
  kind: DocType | "letter";
  buyer: Party;
  isExport: boolean;
  currency: string;
  number: string;
  /** Another number of the same series. */
  sibling(): string;
  date: number;
  days: number;
  dueDate: number;
  /** Whether the days run from the month's end. */
  fromMonthEnd: boolean;
  orderNbr: string;
  customerNbr: string;
  /** Absent where the payer is to quote the document's number. */
  paymentRef?: string;
  method: "transfer" | "debit" | "card";
}

export function randomDeal(house: House, random: Random): Deal {
  const { habit, country, customs, trade, isOld, wording } = house;
  const kind = isOld && random.chance(0.8) ? "invoice" : random.weighted(KINDS);
  const isExport = !isOld && random.chance(house.language === country.language.code ? 0.08 : 0.7);
  const isPerson = !isOld && random.chance(["goods", "services", "software"].includes(trade) ? 0.15 : 0.55);
  const buyer = randomParty(isExport ? randomCountry(random) : country, random, { isPerson });
  const currency =
    !isOld && habit("currency").chance(customs.foreignCurrency)
      ? habit("which currency").pick(["USD", "USD", "EUR", "EUR", "EUR", "GBP", "CHF", "SEK", "PLN", "DKK"])
      : country.currency;
  const date = Date.UTC(
    isOld ? random.int(1965, 1999) : random.int(random.chance(0.7) ? 2016 : 2005, 2029),
    0,
    random.int(1, 365),
  );
  const [year, month, day] = isoDate(date).split("-");
  const stamps: Record<string, string> = { Y: year, y: year.slice(2), M: month, D: day };
  const series = (subject: string, prefix: string): (() => string) => {
    const pattern = isOld ? "~~~~|~~~~~|~~~~~~|^-~~~~|~~-~~~~|^^~~~~|~-~~~~~|{999}" : NUMBER;
    const sample = expand(
      pattern.replace(/[YyMD]/g, (stamp) => `<${stamp}>`),
      habit(subject),
      { prefix: () => expand(prefix, habit(`${subject} prefix`)) },
    ).replace(/^[-/]/, "");
    return () =>
      sample
        .replace(/(?<=[1-9]\d*)\d|\d$/g, () => String(random.int(0, 9)))
        .replace(/<(.)>/g, (_, stamp) => stamps[stamp]);
  };
  const sibling = series("number", wording.prefix);
  const digits = (count: number): string => expand("~".repeat(count), random);
  const number =
    kind === "invoice" ? sibling() : series(kind, kind === "credit-note" ? wording.creditPrefix : "^^|^")();
  const paymentRef = habit("reference").chance(country.customs.ownReference)
    ? (nationalReference(country.code, number, random) ??
      (habit("RF").chance(0.3)
        ? creditorReference(digits(12)).replace(/.{4}(?=.)/g, "$& ")
        : series("reference", "REF|^^|K")()))
    : undefined;
  const days = habit("days").pick([30, 30, 30, 30, 30, 14, 14, 14, 15, 10, 7, 8, 20, 21, 28, 45, 60, 90, 0, 0]);
  const fromMonthEnd = days >= 30 && habit("month end").chance(customs.termsFromMonthEnd);
  const later = new Date(date + days * DAY);
  const isRetail = ["shop", "software", "hotel", "transport"].includes(trade);
  const method = isOld
    ? "transfer"
    : habit("method").weighted({
        transfer: 10,
        card: isRetail ? 12 : 0.5,
        debit: ["telecom", "utility", "insurance"].includes(trade) ? 14 : 1.3,
      });
  return {
    ...randomSums(house, random, {
      kind,
      currency,
      isExport,
      isSettled: kind === "other" || (kind === "invoice" && method === "card" && random.chance(0.7)),
    }),
    kind,
    buyer,
    isExport,
    currency,
    number,
    sibling,
    date,
    days,
    dueDate: fromMonthEnd ? Date.UTC(later.getUTCFullYear(), later.getUTCMonth() + 1, 0) : later.getTime(),
    fromMonthEnd,
    orderNbr: random.chance(0.1) && !isOld ? `45${digits(8)}` : series("order", wording.orderPrefix)(),
    customerNbr: expand(CODES, habit("customer")).replace(/\d/g, () => digits(1)),
    paymentRef,
    method,
  };
}
