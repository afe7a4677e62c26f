/** What a language's phrases are for. Each is a regular expression over folded text: small letters, with no accents. */
export const PHRASES = [
  // Labels of the buyer's address. `customer` words open other phrases too, so they must stand alone or before a colon.
  ...(["billTo", "customer"] as const),
  // Words that multiply a number, and the small words of a spelt date.
  ...(["scales", "dateFillers"] as const),
  // Payment terms that don't count calendar days, and units longer than a day. These are matched against text as printed.
  ...(["otherTerms", "longPeriods"] as const),
  // What tells a till receipt from an invoice.
  ...(["cashier", "change", "cash", "receipt", "bank", "dueDate", "terms", "invoiceDate"] as const),
  // What a field's name says of its values. It is matched with one space between its words.
  ...(["serialName", "amountName", "dateName"] as const),
] as const;

export type Phrase = (typeof PHRASES)[number];

export type DocType =
  "invoice" | "credit-note" | "proforma" | "quote" | "order" | "delivery-note" | "statement" | "reminder" | "other";

/** How business papers are written in a language. Names of months, days, countries and currencies come from `Intl`. */
export interface Language {
  /** ISO 639-1. */
  code: string;
  /** The countries that stand for its conventions. */
  regions: string[];
  /** Words of trade that no other language here shares, folded. */
  tellingWords: string;
  phrases: Partial<Record<Phrase, string>>;
  /** Further locales whose names of months and days it uses. */
  calendars?: string[];
  /** Its names of months and days count only as `Intl` spells them, for their first letters are other words or months. */
  wholeNames?: boolean;
  /** Spellings of months that `Intl` lacks. */
  months?: Record<string, number>;
  /** Each kind of document's titles, with `|` between them and the usual one first. */
  titles?: Record<DocType, string>;
  /** Labels of an invoice's number that tell its kind where it has no title. */
  numberLabels?: string;
}
