import { faceOf } from "../page/fonts.ts";
import type { Piece } from "../page/text.ts";
import type { Column, Row } from "../page/typeset.ts";
import type { Random } from "../random.ts";

/** Between two cells, in capital heights. */
const GUTTER = 2;

/** Rows of cells in columns, shrunk to fit as a spreadsheet's print is. The first row is the heading. */
export function table(cells: Piece[][], rightAligned: number, { type, width }: Column, random: Random): Row[] {
  const widthOf = ({ text }: Piece): number => faceOf(type.family).width(text) * type.stretch + GUTTER;
  const widths = cells[0].map((_, column) => Math.max(...cells.map((row) => widthOf(row[column]))));
  const total = widths.reduce((sum, one) => sum + one);
  const squeeze = Math.sqrt(Math.min(1, width / total));
  const span = Math.max(total, width * random.between(0.6, 1) * (total / width) ** 0.5) / total;
  const scale = Math.min(span, width / total) / width;
  const edge = (column: number): number => scale * widths.slice(0, column).reduce((sum, one) => sum + one, 0);
  const ruled = random.weighted({ all: 4, heading: 3, none: 3 });
  return cells.map((row, index) => ({
    type: { size: squeeze, stretch: squeeze, bold: index === 0 },
    framed: ruled === "all" || (ruled === "heading" && index === 0),
    cells: row.map((text, column) =>
      column === rightAligned
        ? { text, at: edge(column + 1) - GUTTER * scale, align: "right" }
        : { text, at: edge(column), align: "left" },
    ),
  }));
}
