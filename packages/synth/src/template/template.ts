import type { Align } from "../page/block.ts";
import type { Formula } from "./formula.ts";
import type { NumberFormat } from "./number-format.ts";
import type { Pattern } from "./pattern.ts";

export type Genre = "invoices" | "receipts";

export interface Source {
  file: string;
  line: number;
}

export interface Fault extends Source {
  message: string;
  /** Worth a look, but true of some real bills. */
  isNote?: boolean;
}

export interface Def extends Source {
  pattern: Pattern;
}

export type Let = Source & ({ pattern: Pattern } | { picks: string[] } | { formula: Formula });

/** Both ends included, with as many decimals as they were written with. */
export interface Range {
  low: number;
  high: number;
  decimals: number;
}

export interface Conditional extends Source {
  optional?: boolean;
  /** Variables, and whether each must be other than 0. */
  conditions: [name: string, wanted: boolean][];
}

export interface LineStyle {
  size?: "title" | "big" | "small";
  bold?: boolean;
  align?: Align;
  isRule?: boolean;
  isEmblem?: boolean;
}

export interface Line extends Conditional {
  style: LineStyle;
  repeat?: "item" | "tax" | Range;
  /** None for a gap or a rule. */
  cells: Pattern[];
}

export interface ColumnStyle {
  /** Shares of the width. */
  from: number;
  to: number;
  aligns: Align[];
  border?: "frame" | "grid" | "rules";
  shuffle?: boolean;
  small?: boolean;
}

export interface Band extends Conditional {
  atBottom?: boolean;
  startsPage?: boolean;
  columns: (ColumnStyle & { lines: Line[] })[];
}

export interface Settings {
  /** A sheet's name, or a till roll's width in characters. */
  papers: ("a4" | "letter" | "landscape" | number)[];
  numbers: NumberFormat[];
  dates: string[];
  currencies: { code: string; sign: string }[];
  kinds: string[];
  statuses: string[];
  flags: Map<string, number>;
  rates: number[];
  prices: ("net" | "gross")[];
  signs: number[];
  items: Range;
  price: Range;
  quantity: Range;
}

export interface Template extends Source {
  name: string;
  genre: Genre;
  language: string;
  countries: string[];
  settings: Settings;
  /** Its own, its file's and its language's. */
  defs: Map<string, Def>[];
  lets: Map<string, Let>;
  bands: Band[];
}
