import type { Labels } from "@kie/datasets";
import { FAMILIES, faceOf } from "../page/fonts.ts";
import type { Sheet } from "../page/sheet.ts";
import { piecesOf } from "../page/text.ts";
import { type Column, type Row, typeset } from "../page/typeset.ts";
import type { Random } from "../random.ts";
import { arrange } from "./arrange.ts";
import { itemsOf, labelsOf } from "./labels.ts";
import { randomSale, type Sale } from "./sale.ts";
import { randomShop, type Shop } from "./shop.ts";
import { Till } from "./till.ts";

export interface Composition {
  shop: Shop;
  sale: Sale;
  /** When the sale was made, in milliseconds read as UTC. */
  moment: number;
  fields: Labels;
  groups: Record<string, Labels[]>;
  sheet: Sheet;
}

export function randomColumn(random: Random): Column {
  const mono = random.chance(0.78);
  const family = random.pick(mono ? FAMILIES.mono : FAMILIES.proportional);
  // Till type is narrow. This is a figure's width, in capital heights.
  const figure = random.between(0.62, mono ? 0.92 : 0.82);
  const side = random.between(0.8, 3);
  return {
    type: { family, size: 1, stretch: figure / faceOf(family).width("0"), bold: random.chance(0.12) },
    width: figure * random.pick([28, 32, 32, 36, 40, 40, 42, 42, 44, 48]),
    leading: random.between(1.4, 2),
    margin: { side, top: random.between(1, 7), bottom: random.between(1, 7) },
  };
}

/** Some tills print only capitals, and some have no accents. */
function restyle(rows: Row[], { country }: Shop, random: Random): Row[] {
  const capitals = random.weighted({ none: 40, some: 27, all: 33 });
  const unaccented = random.chance(0.3);
  return rows.map((row) => {
    if (!("cells" in row)) return row;
    const upper = capitals === "all" || (capitals === "some" && random.chance(0.5));
    const spell = (text: string): string => {
      const cased = upper ? text.toLocaleUpperCase(country.locale) : text;
      return unaccented ? cased.normalize("NFD").replace(/\p{M}/gu, "") : cased;
    };
    const cells = row.cells.map((cell) => ({
      ...cell,
      text: piecesOf(cell.text).map((piece) =>
        piece.field === "currency" ? piece : { ...piece, text: spell(piece.text) },
      ),
    }));
    return { ...row, cells };
  });
}

/** Loses the first few rows or the end, as when the paper is torn or runs out of the picture. The total stays. */
function cutOff(rows: Row[], column: Column, random: Random): void {
  const states = (row: Row, name: string): boolean =>
    "cells" in row && piecesOf(row.cells.map(({ text }) => text)).some(({ field }) => field === name);
  const lost = random.weighted({ nothing: 86, top: 6, end: 8 });
  if (lost === "top") {
    rows.splice(0, Math.min(random.int(1, 7), rows.findIndex((row) => states(row, "total")) - 1));
    column.margin.top = 0.2;
  } else if (lost === "end") {
    const kept = Math.max(
      rows.findLastIndex((row) => states(row, "total")),
      rows.findIndex((row) => states(row, "date")),
    );
    rows.splice(kept + random.int(1, 4));
    column.margin.bottom = 0.4;
  }
}

/** A receipt's content and layout. Unless it is to be `whole`, one end may be cut off. */
export function compose(random: Random, { whole = false } = {}): Composition {
  const shop = randomShop(random);
  const sale = randomSale(shop, random);
  const till = new Till(shop, sale, random);
  const rows = restyle(arrange(till), shop, random);
  const column = randomColumn(random);
  if (!whole) cutOff(rows, column, random);
  return {
    shop,
    sale,
    moment: till.moment,
    fields: labelsOf(rows, shop),
    groups: { items: itemsOf(rows) },
    sheet: typeset(rows, column),
  };
}
