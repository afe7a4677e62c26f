import { LANGUAGES } from "@kie/document";
import { DAY } from "../calendar.ts";
import { alternatives, expand, type Placeholders } from "../expand.ts";
import type { InvoiceWording } from "../locales/language.ts";
import { english } from "../locales/languages/english.ts";
import { type Align, type Block, paragraph, stack } from "../page/block.ts";
import type { Type } from "../page/sheet.ts";
import type { Text } from "../page/text.ts";
import type { Random } from "../random.ts";
import type { Deal } from "./deal.ts";
import { type House, wordsOf } from "./house.ts";
import { type Notation, notationOf, stating } from "./notation.ts";
import { percentOf, priceLevel } from "./sums.ts";

export type Key = keyof InvoiceWording;
type Slots = Record<string, (() => Text) | undefined>;
export type Fact = [label: Text, value: Text];

export interface Look extends Partial<Type> {
  width?: number;
  align?: Align;
}

/** All that the parts of one invoice are written with. Lengths are in capital heights of the body text. */
export interface Desk extends House, Notation {
  deal: Deal;
  random: Random;
  /** Between the margins. */
  width: number;
  /** Whether the document asks for payment. */
  isPayable: boolean;
  /** Whether it is a purchase order, which the buyer issues. */
  isPurchase: boolean;
  /** Where the supplier is named: wherever it fits, only by its logo, or in full only in the small print. */
  naming: "usual" | "logo" | "footer";
  title: string;
  slots: Slots;
  /** Whether this supplier's invoices have something. */
  has(subject: string, chance: number): boolean;
  /** A pattern's text: the same on all of this supplier's invoices, unless `random` is given. */
  say(pattern: string, subject?: string | Random): string;
  /** This supplier's word for something. */
  label(key: Key, variant?: string): string;
  /** A pattern's text with its `<slots>` filled, from among the alternatives whose slots are all there. */
  fill(pattern: string, slots?: Slots, subject?: string | Random): Text;
  /** A pattern's `label: value` pairs, which `;` parts. */
  facts(pattern: string, subject?: string | Random): Fact[];
  inline(fact: Fact): Text;
  colon: string;
  text(text: Text, look?: Look): Block;
  lines(lines: Text[], look?: Look): Block;
}

export function deskOf(house: House, deal: Deal, random: Random, width: number): Desk {
  const { habit, wording, language, country, customs, supplier, isOld } = house;
  const notation = notationOf(house, deal.currency);
  const { money, date } = notation;
  const style = habit("desk");
  const family =
    isOld || style.chance(0.04)
      ? style.pick(["courier-prime", "courier-prime", "inconsolata"])
      : style.pick(["arimo", "arimo", "arimo", "tinos", "DejaVuSansCondensed", "roboto-condensed"]);
  const type: Type = { family, size: 1, stretch: style.between(0.94, isOld ? 1 : 1.1) };
  const leading = style.between(1.68, 2.15);
  const tie = habit("tie").between(0.1, 1);
  const shouts = style.chance(isOld ? 0.7 : 0.13);
  const isBilingual = language !== english.code && style.chance(0.05);
  const colon = style.chance(0.36) ? "" : style.chance(customs.spaceBeforeColon) ? " :" : ":";
  const glue = colon && style.chance(0.05) ? "" : " ";
  const has = (subject: string, chance: number): boolean => habit(subject).chance(chance);
  const kind = deal.kind === "letter" ? "invoice" : deal.kind;
  const titlesIn = (own: string): string[] =>
    LANGUAGES.find(({ code }) => code === own)?.titles?.[kind].split("|") ?? titlesIn(english.code);
  const titles = titlesIn(language);
  const national = kind === "invoice" && language === country.language.code && country.market.title;
  const usual = national ? expand(national, habit("national title")) : titles[0];
  const title = has("usual title", kind === "invoice" ? 0.78 : 0.4) ? usual : habit("title").pick(titles);
  const isPayable = ["invoice", "proforma"].includes(deal.kind);
  const isPurchase = kind === "order" && title === titles[0];
  const naming = isPurchase || isOld ? "usual" : habit("naming").weighted({ usual: 78, logo: 9, footer: 13 });
  const level = priceLevel(house, deal.currency);

  const placeholders = (source: Random, words: InvoiceWording): Placeholders => {
    const noun = (words === wording ? titles[0] : titlesIn(english.code)[0]).replace("Purchase ", "");
    const all: Placeholders = {
      ...wordsOf(country, source),
      Doc: () => noun,
      doc: () => noun.toLowerCase(),
      stem: () => customs.stem(noun),
      tax: () => expand(words.tax, habit("tax"), all),
      no: () => expand(words.no, habit("no")),
      domain: () => supplier.domain,
      phone: () => supplier.phone,
      month: () => notation.month(deal.date - source.int(0, 30) * DAY),
      product: () => expand(words.product, source, all),
      trade: () => expand(words[`${house.trade}Name`], source),
      spec: () => expand(SPECS, source),
    };
    return all;
  };
  const streamOf = (subject: string | Random): Random => (typeof subject === "string" ? habit(subject) : subject);
  const say: Desk["say"] = (pattern, subject = pattern.slice(0, 40)) => {
    const source = streamOf(subject);
    return expand(pattern, source, placeholders(source, wording));
  };
  const label: Desk["label"] = (key, variant = "") => {
    const own = say(wording[key], key + variant);
    const other =
      isBilingual &&
      !own.includes("<") &&
      expand(english.invoice[key], habit(key), placeholders(habit(key), english.invoice));
    const text = other && other.length < 18 && !other.includes("<") ? `${own} / ${other}` : own;
    return shouts
      ? text.replace(/<\w+>|[^<]+/g, (part) => (part[0] === "<" ? part : part.toLocaleUpperCase(language)))
      : text;
  };

  const owes = isPayable && deal.due > 0;
  const earlyRate = habit("early").pick([2, 2, 3, 1, 1.5]);
  const earlyDays = Math.min(habit("early days").pick([7, 8, 10, 10, 14]), deal.days - 3);
  const when = (condition: unknown, make: () => Text): (() => Text) | undefined => (condition ? make : undefined);
  const early = (make: () => Text): (() => Text) | undefined => when(owes && earlyDays > 0, make);
  const past = (): Text => date(deal.date - random.int(0, 40) * DAY);
  const slots: Slots = {
    docNbr: () => stating(deal.number, "docNbr"),
    docDate: () => date(deal.date, "docDate"),
    dueDate: when(owes, () => date(deal.dueDate, "dueDate")),
    days: when(owes && deal.days > 0 && !deal.fromMonthEnd, () =>
      stating(`${deal.days} ${wording.days}`, "paymentDays"),
    ),
    bareDays: when(owes && deal.days > 0 && !deal.fromMonthEnd, () => stating(String(deal.days), "paymentDays")),
    // Counting these days from the document's date would give a wrong due date, so they are no evidence.
    monthEndDays: when(owes && deal.fromMonthEnd, () => `${deal.days} ${wording.days}`),
    debit: when(deal.method === "debit", () => ""),
    now: when(deal.days === 0, () => ""),
    due: when(owes, () => money(deal.due, ["dueAmt"], true)),
    total: () => money(deal.total, ["totAmt"], true),
    paid: when(deal.paid, () => money(deal.paid, ["paidAmt"], true)),
    iban: when(supplier.iban, () => stating(spacedIban(supplier.iban, habit), "iban")),
    account: () => stating(supplier.account, "bankAccount"),
    customerNbr: () => stating(deal.customerNbr, "customerNbr"),
    buyerIban: when(deal.buyer.iban, () =>
      spacedIban(deal.buyer.iban, habit).replace(has("masks", 0.4) ? /(?<=.{5})\w(?=.{4})/g : /$^/, "X"),
    ),
    ref: () =>
      deal.paymentRef ? stating(deal.paymentRef, "paymentRef") : stating(deal.number, "paymentRef", "docNbr"),
    numberAsRef: when(!deal.paymentRef, () => stating(deal.number, "docNbr", "paymentRef")),
    orderNbr: when(kind !== "order" && kind !== "quote", () => stating(deal.orderNbr, "orderNbr")),
    supplier: when(naming !== "logo", () => stating(supplier.name, isPurchase ? "buyerName" : "supplierName")),
    currency: notation.currency,
    earlyRate: early(() => notation.percent(earlyRate)),
    earlyDays: early(() => `${earlyDays} ${wording.days}`),
    earlyDate: early(() => date(deal.date + earlyDays * DAY)),
    earlyCut: early(() => money(percentOf(deal.due, earlyRate), [], true)),
    earlyDue: early(() => money(deal.due - percentOf(deal.due, earlyRate), [], true)),
    past,
    today: () => date(deal.date),
    future: () => date(deal.date + random.int(3, 200) * DAY),
    period: () => [
      date(deal.date - random.int(28, 45) * DAY),
      say(wording.until),
      date(deal.date - random.int(0, 12) * DAY),
    ],
    sibling: deal.sibling,
    fee: () => money(random.pick([250, 500, 1000, 1500, 2500, 4000, 5000]) * level, [], true),
    sum: () => money(Math.round(random.logBetween(200, 300_000)) * level, [], true),
  };
  const slotted = (text: string, all: Slots): Text =>
    text.split(/<(\w+)>/).map((part, index) => (index % 2 ? (all[part]?.() ?? "") : part));
  const possible = (pattern: string, all: Slots): string =>
    alternatives(pattern)
      .filter((choice) => Array.from(choice.matchAll(/<(\w+)>/g)).every(([, name]) => all[name]))
      .join("|");
  const text: Desk["text"] = (content, { width: most = width, align, ...look } = {}) =>
    paragraph(content, { type: { ...type, ...look }, leading, tie }, most, align);

  return {
    ...house,
    ...notation,
    deal,
    random,
    width,
    isPayable,
    isPurchase,
    naming,
    title,
    slots,
    has,
    say,
    label,
    colon,
    text,
    lines: (lines, look) =>
      stack(
        lines.map((line) => text(line, look)),
        0,
        look?.align,
      ),
    fill(pattern, more, subject) {
      const all = { ...slots, ...more };
      return slotted(say(possible(pattern, all), subject), all);
    },
    facts: (pattern, subject) =>
      say(possible(pattern, slots), subject)
        .split(";")
        .filter(Boolean)
        .map((pair) => {
          const [name, value = ""] = pair.split(": ");
          return [shouts ? name.toLocaleUpperCase(language) : name, slotted(value, slots)];
        }),
    inline: ([name, value]) =>
      name === "" ? value : [name, colon, !colon && typeof name === "string" && name.endsWith("#") ? "" : glue, value],
  };
}

const SPECS =
  '{99}0 [mm|cm|g|ml|W|GB]|{20} [kg|l|m|L|TB|V]|{60}x{99}[| cm| mm|x{40}]|^^[-|]~~~[|~|^]|^~~[|0]|[A4|A3|XL|M|XXL|Pro|Plus|Mini|Max|Basic|Premium|Classic|Eco|Set]|M{12}x{80}|{9}[,|.]5 [l|m|mm|kg]|{24}x{9}00[ml|g]|DN {99}|20[1|2]~|({50})|{30}"';

export function spacedIban(iban = "", habit: House["habit"]): string {
  return habit("iban spaces").chance(0.68) ? iban.replace(/.{4}(?=.)/g, "$& ") : iban;
}
