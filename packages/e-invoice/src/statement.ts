import type { XmlElement } from "@rgrove/parse-xml";

type Elements<Name extends string> = Record<Name, XmlElement[]>;

export type Line = Elements<"description" | "quantity" | "price" | "priceQuantity" | "amount">;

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
    | "rounding"
    | "payable"
    | "seller"
    | "sellerVat"
    | "accounts"
    | "buyer"
    | "order"
    | "reference"
  > {
  creditNote?: boolean;
  /** Amounts that add up to the tax in a currency. */
  tax(inCurrency: (amount: XmlElement) => boolean): XmlElement[];
  lines: Line[];
  taxes: Elements<"rate" | "base" | "amount">[];
}
