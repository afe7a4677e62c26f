import type { XmlElement } from "@rgrove/parse-xml";

type Elements<Name extends string> = Record<Name, XmlElement[]>;

export type Line = Elements<"description" | "quantity" | "price" | "priceQuantity" | "amount" | "taxRate">;

export type Means = Elements<"code" | "account" | "accountCurrency" | "debtorAccount">;

/** Where a syntax states each thing, best first. Values are typed later, in one way for all syntaxes. */
export interface Statement
  extends Elements<
    | "typeCode"
    | "number"
    | "issued"
    | "due"
    | "currency"
    | "net"
    | "total"
    | "prepaid"
    | "withheld"
    | "rounding"
    | "payable"
    | "seller"
    | "sellerVat"
    | "payee"
    | "notes"
    | "buyer"
    | "order"
    | "reference"
  > {
  creditNote?: boolean;
  /** Its profile has no element for what was prepaid, which then shows only in the amount due. */
  omitsPrepaid?: boolean;
  means: Means[];
  /** What lets the seller take the money: a direct debit's mandate, or a card's number. */
  authorities: XmlElement[];
  /** Amounts that add up to the tax in a currency. */
  tax(inCurrency: (amount: XmlElement) => boolean): XmlElement[];
  lines: Line[];
  taxes: Elements<"rate" | "base" | "amount">[];
}
