import { type Align, type Block, blank, figure, grid, overlay, paragraph, rule, stack, within } from "../page/block.ts";
import { faceOf } from "../page/fonts.ts";
import type { Piece } from "../page/text.ts";
import type { Random } from "../random.ts";
import type { FilledColumn, FilledLine } from "./fill.ts";
import type { Look } from "./look.ts";
import { sum } from "./sale.ts";
import type { Run } from "./value.ts";

export interface Press {
  look: Look;
  random: Random;
  pieceOf(run: Run): Piece;
}

const PADDING = 0.7;
const STROKE = 0.1;

function setCell(
  cell: Run[],
  { style }: FilledLine,
  column: FilledColumn,
  press: Press,
  width: number,
  align: Align,
): Block {
  const { type, sizes, leading, logoFamily } = press.look;
  const size = style.size ? sizes[style.size] : column.small ? sizes.small : 1;
  const isLogo = size > 1 && cell.every(({ states }) => /^(supplierName|company)$/.test(states?.[0]?.field ?? ""));
  const bold = type.bold || style.bold || style.size === "title";
  // A till's tall letters are hardly wider than its others.
  const stretch = press.look.isRoll && size > 1 ? type.stretch / size ** 0.7 : type.stretch;
  const setting = { leading, type: { family: isLogo ? logoFamily : type.family, size, stretch, bold } };
  const lines: Piece[][] = [[]];
  for (const piece of cell.map(press.pieceOf)) {
    for (const [at, text] of piece.text.split("\n").entries()) {
      if (at > 0) lines.push([]);
      lines[lines.length - 1].push({ ...piece, text });
    }
  }
  const blocks = lines.map((line) => paragraph(line, setting, width, align));
  return blocks.length === 1 ? blocks[0] : stack(blocks, 0, align);
}

/** The width beyond which columns must wrap, so that the narrow ones needn't. */
function widestAllowed(widths: number[], room: number): number {
  const sorted = widths.toSorted((a, b) => a - b);
  const shares = sorted.map((_, at) => (room - sum(sorted.slice(0, at))) / (sorted.length - at));
  return shares.find((share, at) => sorted[at] > share) ?? Infinity;
}

/** A line with fewer cells than there are letters takes the first and the last ones. */
function alignsFor({ aligns }: FilledColumn, count: number): Align[] {
  if (aligns.length >= count) return [aligns[0], ...aligns.slice(1 - count)];
  return Array.from(
    { length: count },
    (_, at) => aligns[at] ?? (aligns.length > 1 ? aligns[aligns.length - 1] : Number(at > 0)),
  );
}

/** Sets lines that have the same number of cells. */
function setTable(lines: FilledLine[], column: FilledColumn, press: Press, width: number): Block[] {
  const { look, random } = press;
  const aligns = alignsFor(column, lines[0].cells.length);
  const gap = look.gaps.cell * (aligns.length > 6 ? 0.7 : 1);
  const set = (line: FilledLine, at: number, room: number): Block =>
    setCell(line.cells[at], line, column, press, room, aligns[at]);
  const unwrapped = lines.map((line) => aligns.map((_, at) => set(line, at, Infinity)));
  const widths = aligns.map((_, at) => Math.max(...unwrapped.map((row) => row[at].width)));
  const limit = Math.max(9, widestAllowed(widths, width - gap * (aligns.length - 1)));
  const rows = unwrapped.map((row, index) =>
    row.map((cell, at) => (cell.width > limit ? set(lines[index], at, limit) : cell)),
  );
  // A description takes most of the spare room. Without one, the columns share it.
  const texts = widths.map((each, at) => (aligns[at] === 0 ? each : 0));
  const isEven = aligns.length > 2 && (lines.length < 2 || new Set(aligns).size === 1 || random.chance(0.15));
  const wide = isEven ? undefined : texts.indexOf(Math.max(...texts));

  if (column.border === "grid") {
    const between = <T>(items: T[], filler: T): T[] => items.flatMap((item, at) => (at > 0 ? [filler, item] : [item]));
    const barred = rows.map((row) => between(row, figure("bar", STROKE, Math.max(...row.map(({ height }) => height)))));
    return grid(barred, { aligns: between(aligns, 0), gap: gap / 2, width, wide: wide && 2 * wide });
  }
  if (aligns.length > 2) return grid(rows, { aligns, gap, width, wide });
  if (aligns[1] > 0 && (look.isRoll || random.chance(0.6))) return grid(rows, { aligns, gap, width, wide: 0 });
  // A list of captions and values needn't fill its column.
  const spare = Math.max(0, width - sum(widths) - gap);
  const narrow = grid(rows, { aligns, gap: gap + Math.min(spare, 12) * random.between(0, 0.8) });
  return narrow.map((row) => within(row, width, column.to > 0.9 && column.from > 0.1 ? aligns[1] : 0));
}

function setRule({ look }: Press, width: number): Block {
  const { ruleSign, type } = look;
  if (!ruleSign) return rule(width);
  return paragraph(ruleSign.repeat(width / (faceOf(type.family).width(ruleSign) * type.stretch)), look);
}

function bordered(rows: Block[], { border }: FilledColumn, width: number): Block[] {
  return rows.map((row, at) => {
    const isLast = at === rows.length - 1;
    const [above, below] = border === "frame" ? [at === 0 ? 0.5 : 0, isLast ? 0.5 : 0] : [0.25, 0.15];
    const height = row.height + above + below;
    const [level, upright] = [figure("bar", width, STROKE), figure("bar", STROKE, height)];
    const parts: [Block, number, number][] = [
      [blank(width, height), 0, 0],
      [row, PADDING, above],
    ];
    if (border !== "frame" || at === 0) parts.push([level, 0, 0]);
    if (isLast) parts.push([level, 0, height - STROKE]);
    if (border !== "rules") parts.push([upright, 0, 0], [upright, width - STROKE, 0]);
    return overlay(parts);
  });
}

/** A column's lines, each as a block, so that a page may break between them. */
export function setColumn(column: FilledColumn, press: Press, outerWidth: number): Block[] {
  const { look } = press;
  const hasBorder = column.border && !look.isRoll;
  const width = outerWidth - (hasBorder ? 2 * PADDING : 0);
  const tables = new Map<number, Block[]>();
  const rows = column.lines.map((line): Block => {
    const { cells, style } = line;
    const align = style.align ?? column.aligns[0] ?? 0;
    if (style.isRule) return setRule(press, width);
    if (style.isEmblem) return within(figure("emblem", 5, 5), width, align);
    if (cells.length === 0) return blank(width, look.leading * 0.8);
    if (cells.length === 1) return within(setCell(cells[0], line, column, press, width, align), width, align);
    const alike = (): FilledLine[] => column.lines.filter((other) => other.cells.length === cells.length);
    const table = tables.get(cells.length) ?? setTable(alike(), column, press, width);
    tables.set(cells.length, table);
    const row = table.shift() as Block;
    return { ...row, height: row.height + look.gaps.row };
  });
  if (hasBorder) return bordered(rows, column, outerWidth);
  return column.border ? [setRule(press, width), ...rows, setRule(press, width)] : rows;
}
