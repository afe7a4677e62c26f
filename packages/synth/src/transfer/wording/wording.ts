/**
 * One split's phrases in one language, as patterns for `expand`. `<name>` stands for a field's value, and
 * `<recipient's>` for the recipient in the genitive.
 */
export interface Wording {
  company: string;
  bank: string;
  description: string;
  address: string;
  faxHeader: string;
  date: string;
  reference: string;
  addressee: string;
  subject: string;
  /** A whole order for one transaction. */
  order: string;
  /** Names the paying account, ahead of several transactions or a table. */
  lead: string;
  /** One transaction of several. */
  clause: string;
  /** Joins two clauses in a paragraph. */
  link: string;
  total: string;
  /** Sentences that state no field, but hold names, dates, amounts and accounts that look like one. */
  asides: string[];
  closing: string;
  role: string;
  footer: string;
  stamp: string;
  headings: Record<"recipient" | "iban" | "bank" | "amount" | "currency" | "description", string>;
}
