import type { Random } from "../random.ts";
import type { NumberFormat } from "./number-format.ts";
import type { Item, Taxed } from "./sale.ts";
import type { Template } from "./template.ts";
import type { Run, Value } from "./value.ts";

/** The item or tax rate that a line is about. */
export interface Row {
  kind: "item" | "tax";
  index: number;
}

/** What slots and built-in variables can ask of the document that is being filled. `Scope` answers. */
export interface Filling {
  template: Template;
  random: Random;
  language: string;
  country: string;
  locale: string;
  numbers: NumberFormat;
  dateFormat: string;
  timeFormat: string;
  currency: { code: string; sign: string };
  kind: string;
  status: string;
  isGross: boolean;
  line: number;
  row?: Row;
  priceLevel: number;
  items: Item[];
  item: Item;
  taxable: number;
  taxes: Taxed[];
  taxed: Taxed;
  value(name: string): Value;
  number(name: string): number;
  text(name: string): string;
  runs(name: string): Run[];
  draw(name: string): Value;
  again(name: string): Value | undefined;
}
