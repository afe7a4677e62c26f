import type { FieldType } from "../values/field-types.ts";

/** Patterns are sources of regular expressions, matched ignoring case. */
export interface Field {
  type: FieldType;
  /** A document is accepted only if this field is. */
  required?: boolean;
  /** A value that is less likely than this is not reported. The default is 0.2, or none if the field is required. */
  floor?: number;
  /** Its `text` matters, and not only its value: doubt about where the text starts or ends lowers its confidence. */
  verbatim?: boolean;
  /** For an `amount`: if OCR read it, it is accepted only where arithmetic confirms it. */
  confirm?: boolean;
  /** For an `amount`: it is a rate in percent, so `5.500` is never thousands. */
  percent?: boolean;
  /** For an `amount`: it is in the document's currency, and is given that currency's decimals. */
  money?: boolean;
  /** For a `currency`: where none is printed, it is that of the issuer's country. */
  local?: boolean;
  /** For a `choice`: the value where the page states none. It is always for review. */
  default?: string;
  /** Another single field that never has the same value, as the buyer's VAT ID is not the supplier's. */
  differsFrom?: string;
  /** Every match of each is cut from a span's text. */
  remove?: string[];
  /** Only its first match is kept of a span's text. */
  pattern?: string;
  /** Searched for, line by line, when the model finds nothing. */
  fallback?: { pattern: string; pick: "first" | "last" | "largest" };
  /** For a `choice`: each value, with the phrases that state it. One with none stands for any other text. */
  choices?: Record<string, string[]>;
  /** For a `choice`: the values that show a document to be of the wrong kind. */
  refuse?: string[];
  /** Learnt and weighed as evidence for other fields, but not reported. */
  hidden?: boolean;
  /** For a single `text`: it may wrap within a column, so a span is joined with the one right below it. */
  wraps?: boolean;
  /** For a `date` that may not be printed: the field `date` plus the field `days`, unless a pattern matches by those. */
  derive?: { date: string; days: string; unless?: string };
  /** For an `amount` that is acted on in place of another. Any sign that the two differ has to be cleared up. */
  replaces?: string;
  /** With `replaces` or `refuse`: a line that matches is such a sign, whatever the model finds. A gap between columns is a tab. */
  cue?: string;
}

/** Fields that repeat together, as an invoice's line items do. */
export interface Group {
  fields: Record<string, Field>;
  /** Records that agree in all the fields that they share are one record, printed twice. */
  distinct?: boolean;
}

/**
 * A sum or a product of amounts. If `equals` is a group's field, such as `items.amount`, the rule holds in each record.
 * Otherwise a group's field stands for its values in all records.
 */
export interface Rule {
  /** The result. Of several, any one will do. */
  equals: string | string[];
  add?: string[];
  /** Taken off, whichever sign they are printed with. */
  subtract?: string[];
  multiply?: string[];
  /** The product is divided by 100. */
  percent?: boolean;
  /** Terms that are left out when they aren't found. Without any other term, the rule can't be checked. */
  optional?: string[];
  /** A sum's result, or the term of this name, is computed when it isn't printed. Of several, the missing one is. */
  derive?: boolean | string | string[];
  /** Discounts and charges that are printed, but are no fields, may stand between the terms and the result. */
  adjusted?: boolean;
  /** What goes to review: the amounts and the document (the default), only the group's values, or nothing. */
  onMismatch?: "review" | "flag" | "ignore";
}

/** Which single fields say what is paid, and to whom. The document's own notices are then read, and checked against them. */
export interface Payment {
  total: string;
  /** What the buyer has to send. Without it the document is a receipt, and a refund makes its total negative. */
  due?: string;
  /** A `choice` of `due`, `paid` and `collected`. It is derived from the notices, and no model tags it. */
  status?: string;
  /** A `choice` that has `invoice` and `credit-note`. */
  kind?: string;
  /** The account to pay into. */
  account?: string;
  /** The same, where it is no IBAN. */
  localAccount?: string;
  /** The payee's, which tells its country. */
  taxId?: string;
  /** What to quote with the payment. */
  reference?: string;
  /** The names of the two parties, which tell whose address is whose. */
  payee?: string;
  payer?: string;
}

export interface Schema {
  fields: Record<string, Field>;
  groups?: Record<string, Group>;
  arithmetic?: Rule[];
  payment?: Payment;
  /** Its training documents have punctuation as words of its own, so the model is shown every document that way. */
  tokenized?: boolean;
  /** What a file should hold exactly one of. */
  document?: {
    name: string;
    /** The fields that tell one from the next. */
    identifiedBy: string[];
    /** E-invoice XML fills the fields and groups of the same names. */
    eInvoice?: boolean;
  };
}
