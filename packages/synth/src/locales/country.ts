import type { Customs } from "./customs.ts";
import type { InvoiceWording, Language, ReceiptWording } from "./language.ts";

/** How one country invoices, beyond what its receipts tell. */
export interface Market {
  weight: number;
  /** In per cent, the usual one first. */
  rates: number[];
  legalForm: string;
  name: string;
  /** Other official numbers, as `label: value`. */
  registry: string;
  /** A domestic account, as `label: value`, parted by `;`. Its number is `<account>`. */
  account: string;
  /** A pattern, or how the number follows from the IBAN. */
  accountNbr: string | ((iban: string) => string);
  /** How its VAT numbers are written. Each `#` is the next sign after the country's prefix. */
  vatIdMasks?: string;
  /** An invoice's usual title, if it is not the language's. */
  title?: string;
  /** What differs from its language. */
  wording?: Partial<InvoiceWording>;
}

/** How one country's tills print, and its invoices if it has a `market`. Texts are patterns for `expand`. */
export interface Country {
  /** How often it is drawn, relative to the others. */
  weight: number;
  language: Language;
  /** Gives month names and letter case, if the language and the country's code don't. */
  locale?: string;
  /** The locale whose names of people and places it borrows. */
  names?: string;
  /** What differs from its language. */
  wording?: Partial<ReceiptWording>;
  customs?: Partial<Customs>;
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
  /** If it is not the country's code. */
  domain?: string;
  market?: Market;
}
