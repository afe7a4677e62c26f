import type { Labels } from "@kie/datasets";
import { FAMILIES, faceOf } from "../page/fonts.ts";
import type { Sheet } from "../page/sheet.ts";
import { piecesOf } from "../page/text.ts";
import { type Column, type Row, typeset } from "../page/typeset.ts";
import type { Random } from "../random.ts";
import { arrange } from "./arrange.ts";
import { labelsOf } from "./labels.ts";
import { randomSale, type Sale } from "./sale.ts";
import { randomShop, type Shop } from "./shop.ts";
import { Till } from "./till.ts";

export interface Composition {
  shop: Shop;
  sale: Sale;
  /** When the sale was made, in milliseconds read as UTC. */
  moment: number;
  fields: Labels;
  sheet: Sheet;
}

function randomColumn(random: Random): Column {
  const mono = random.chance(0.78);
  const family = random.pick(mono ? FAMILIES.mono : FAMILIES.proportional);
  // Till type is narrow: a figure is half to nine tenths as wide as a capital is high.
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

/** A receipt's content and layout. Unless it is to be `whole`, its top may be torn off or out of the picture. */
export function compose(random: Random, { whole = false } = {}): Composition {
  const shop = randomShop(random);
  const sale = randomSale(shop, random);
  const till = new Till(shop, sale, random);
  const rows = restyle(arrange(till), shop, random);
  const column = randomColumn(random);
  const lost = random.int(1, 7);
  if (random.chance(0.06) && !whole) {
    const firstTotal = rows.findIndex(
      (row) => "cells" in row && piecesOf(row.cells.map(({ text }) => text)).some(({ field }) => field === "total"),
    );
    rows.splice(0, Math.min(lost, firstTotal - 1));
    column.margin.top = 0.2;
  }
  return { shop, sale, moment: till.moment, fields: labelsOf(rows, shop), sheet: typeset(rows, column) };
}
