import type { Random } from "../random.ts";
import { type FilledBand, type FilledColumn, type FilledLine, linesOf } from "./fill.ts";
import { type Run, type Statement, textOf } from "./value.ts";

/** Fields that a bill hardly goes without, or without which its other amounts make no sense. */
const ESSENTIAL = `docType docNbr docDate totAmt taxAmt dueAmt paidAmt withheldAmt supplierName
  company date total tax discount surcharge tip paid`.split(/\s+/);

const statementsOf = ({ cells }: FilledLine): Statement[] => cells.flat().flatMap(({ states = [] }) => states);
const isLabelled = ({ states = [] }: Run): boolean => states.length > 0;
const hasRepeats = (band: FilledBand): boolean => linesOf([band]).some(({ isRepeated }) => isRepeated);

/** Whether the line is what tells the meaning of the next. */
const isHeading = (line: FilledLine, next?: FilledLine): boolean =>
  next !== undefined &&
  !line.cells.flat().some(({ text }) => /\d{3}/.test(text)) &&
  (line.cells.length > 1 ? statementsOf(line).length === 0 : next.cells[0]?.slice(0, 2).some(isLabelled) === true);

function dropLines(lines: FilledLine[], chance: number, random: Random): FilledLine[] {
  return lines.filter(
    (line, at) =>
      !random.chance(chance) ||
      line.isRepeated ||
      isHeading(line, lines[at + 1]) ||
      statementsOf(line).some(({ field }) => ESSENTIAL.includes(field)),
  );
}

/** A caption is the text before a value in its cell, or a table's cell that has no figures. */
function respellCaptions(line: FilledLine, respell: (caption: string) => string): FilledLine {
  if (line.isRepeated) return line;
  const cells = line.cells.map((cell) => {
    const isCaption = (line.cells.length > 1 && !/\d/.test(textOf(cell))) || textOf(cell).endsWith(":");
    const value = cell.findIndex(isLabelled);
    const end = value >= 0 ? value : isCaption ? cell.length : 0;
    if (textOf(cell.slice(0, end)).length > 32) return cell;
    return cell.map((run, at) => (at < end ? { ...run, text: respell(run.text) } : run));
  });
  return { ...line, cells };
}

/** Turns a list of captions and values into one with each caption above its value. */
function captionsAbove(column: FilledColumn, random: Random): FilledColumn {
  const { lines, from, to, aligns } = column;
  const pairs = lines.filter(({ cells }) => cells.length > 1);
  const isPair = ({ cells, isRepeated }: FilledLine): boolean =>
    cells.length === 2 &&
    !isRepeated &&
    /^\D+$/.test(textOf(cells[0])) &&
    !cells[0].some(isLabelled) &&
    textOf(cells[1]) !== "";
  if (pairs.length < 2 || pairs.length > 7 || !pairs.every(isPair)) return column;
  if (pairs.length === lines.length && (to - from) / pairs.length > 0.12 && random.chance(0.7)) {
    const align = random.pick([0, 0, 0.5]);
    const rows = [0, 1].map((side) => ({ style: { bold: side === 0 }, cells: pairs.map(({ cells }) => cells[side]) }));
    return { ...column, shuffle: false, aligns: pairs.map(() => align), lines: rows };
  }
  const align = from > 0.4 ? (aligns.at(-1) ?? 0) : 0;
  const stacked = lines.flatMap((line): FilledLine[] => {
    if (line.cells.length < 2) return [line];
    return [
      { style: { size: "small", bold: true, align }, cells: [line.cells[0]] },
      { style: { ...line.style, align }, cells: [line.cells[1]] },
    ];
  });
  return { ...column, lines: stacked };
}

function mirrored(column: FilledColumn): FilledColumn {
  const { from, to, aligns } = column;
  return { ...column, from: 1 - to, to: 1 - from, aligns: aligns.length === 1 && aligns[0] === 1 ? [0] : aligns };
}

/** Moves the columns' edges, by a warp that keeps their order. */
function warped(columns: FilledColumn[], random: Random): FilledColumn[] {
  const shift = random.between(-0.06, 0.06);
  const warp = (x: number): number => x + shift * Math.sin(Math.PI * x);
  return columns.map((column) => ({ ...column, from: warp(column.from), to: warp(column.to) }));
}

/** A logo is often a picture, which a PDF's text lacks. */
function withoutLogo(bands: FilledBand[]): FilledBand[] {
  const isName = ({ field, isFallback }: Statement): boolean => field === "supplierName" && !isFallback;
  if (!linesOf(bands).flatMap(statementsOf).some(isName)) return bands;
  const isLogo = (line: FilledLine): boolean =>
    line.cells.length === 1 &&
    line.cells[0].every(({ states }) => states?.[0]?.field === "supplierName" && states[0].isFallback);
  const emblem = (line: FilledLine): FilledLine =>
    isLogo(line) ? { style: { ...line.style, isEmblem: true }, cells: [] } : line;
  return bands.map((band) => ({
    ...band,
    columns: band.columns.map((column) => ({ ...column, lines: column.lines.map(emblem) })),
  }));
}

/** Changes what no two suppliers do alike, so that a network can't learn the template. No label becomes wrong. */
export function vary(filled: FilledBand[], isRoll: boolean, random: Random): FilledBand[] {
  const dropChance = random.pick([0, 0.05, 0.1, 0.25]);
  const [isUpper, hasNoColons] = random.chances([0.12, 0.18]);
  const respell = (caption: string): string => {
    const bare = hasNoColons ? caption.replace(/ ?:(?=\s|$)/g, " ").replace("  ", " ") : caption;
    return isUpper ? bare.toUpperCase() : bare;
  };
  const varyColumn = (column: FilledColumn): FilledColumn => {
    let lines = dropLines(column.shuffle ? random.shuffle(column.lines) : column.lines, dropChance, random);
    if (isUpper || hasNoColons) lines = lines.map((line) => respellCaptions(line, respell));
    return !isRoll && random.chance(0.1) ? captionsAbove({ ...column, lines }, random) : { ...column, lines };
  };
  const bands = (random.chance(0.3) ? withoutLogo(filled) : filled).map((band) => {
    const columns = band.columns.map(varyColumn);
    if (isRoll) return { ...band, columns };
    return {
      ...band,
      columns: warped(columns.length > 1 && random.chance(0.15) ? columns.map(mirrored) : columns, random),
    };
  });
  const isMovable = (band: FilledBand): boolean => !band.startsPage && !band.atBottom && !hasRepeats(band);
  for (let at = isRoll ? 2 : 1; at < bands.length; at++) {
    if (!random.chance(isRoll ? 0.03 : 0.07) || !isMovable(bands[at - 1]) || !isMovable(bands[at])) continue;
    [bands[at - 1], bands[at]] = [bands[at], bands[at - 1]];
    at++;
  }
  return bands;
}
