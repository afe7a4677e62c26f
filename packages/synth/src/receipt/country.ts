import type { LocaleDefinition } from "@faker-js/faker";
import type { Wording } from "./wording/english.ts";

/** How one country's tills print. Texts are patterns for `expand`. */
export interface Country {
  /** How often it is drawn, relative to the others. */
  weight: number;
  /** Gives month names, letter case and the notation of numbers. */
  locale: string;
  /** Gives the names of people and places. */
  names: LocaleDefinition[];
  /** What differs from English. */
  wording: Partial<Wording>;
  currency: string;
  sign: string;
  /** The chance that the sign follows the amount. */
  signAfter?: number;
  /** What costs one US dollar costs about this much. */
  priceLevel?: number;
  /** Digits after the decimal sign, if not two. */
  decimals?: number;
  /** The smallest coin, in minor units, if totals are rounded to it. */
  coin?: number;
  /** The chance that amounts start with `*`, as on Turkish fiscal printers. */
  starred?: number;
  tax: string;
  /** In per cent, the usual one first. */
  rates: number[];
  /** The chance that tax is added to the prices rather than included in them. */
  taxAdded?: number;
  /** The names of two taxes that may each be charged on the whole sale. */
  twinTaxes?: [string, string];
  /** The chance that a waiter or driver is tipped by card. */
  tips?: number;
  /** The chance that a restaurant adds a service charge. */
  service?: number;
  /** Day, month and year in their order, and what may part them in figures. */
  dates: [order: string, separator: string];
  /** The chance of a twelve-hour clock. */
  twelveHours?: number;
  /** Lines are parted by `;`. */
  address: string;
  phone: string;
  taxId: string;
  legalForm: string;
  /** The chance that the name at the top carries its legal form. */
  formal?: number;
  domain: string;
}
