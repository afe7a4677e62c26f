import { type Block, overlay } from "../page/block.ts";
import type { Sheet } from "../page/sheet.ts";
import { PAGE, PAGES } from "./built-ins.ts";
import type { FilledBand } from "./fill.ts";
import { sum } from "./sale.ts";
import { type Press, setColumn } from "./set-column.ts";

type Placed = [block: Block, x: number, y: number];

interface SetBand extends Omit<FilledBand, "columns"> {
  /** From the top down, measured from the band's top left. */
  rows: Placed[];
  height: number;
}

/** A band that is no taller than this share of the page is not broken. */
const KEPT_WHOLE = 0.25;
const GUTTER = 0.8;

/** A column that overlaps an earlier one goes below it. */
function setBand({ columns, ...band }: FilledBand, press: Press): SetBand {
  const { paper, margin } = press.look;
  const width = paper.width - 2 * margin.side;
  const rows: Placed[] = [];
  const taken: { from: number; to: number; bottom: number }[] = [];
  for (const column of columns) {
    const { from, to } = column;
    const above = taken.filter((other) => Math.min(to, other.to) - Math.max(from, other.from) > 1e-6);
    let y = Math.max(0, ...above.map(({ bottom }) => bottom));
    const [left, right] = [from * width + (from > 0.01 ? GUTTER : 0), to * width - (to < 0.99 ? GUTTER : 0)];
    for (const row of setColumn(column, press, Math.max(right - left, 2))) {
      rows.push([row, margin.side + left, y]);
      y += row.height;
    }
    taken.push({ from, to, bottom: y });
  }
  return { ...band, rows: rows.sort((a, b) => a[2] - b[2]), height: Math.max(0, ...taken.map(({ bottom }) => bottom)) };
}

/** Pours the bands onto as many sheets as they need. */
export function layOut(filled: FilledBand[], press: Press & { isOneSheet: boolean }): Sheet[] {
  const { look, random, isOneSheet } = press;
  const { paper, margin, isRoll } = look;
  const foot = isOneSheet ? Infinity : paper.height - margin.bottom;
  const pages: Placed[][] = [[]];
  let y = margin.top;
  let footers: SetBand[] = [];
  const turn = (): void => {
    if (pages[pages.length - 1].length > 0) pages.push([]);
    y = margin.top;
  };
  const put = ({ rows, height }: SetBand, gap: number): void => {
    if (y + height > foot && height < KEPT_WHOLE * paper.height) turn();
    for (const [row, x, offset] of rows) {
      if (y + offset + row.height > foot + 1e-6) {
        turn();
        y -= offset;
      }
      pages[pages.length - 1].push([row, x, y + offset]);
    }
    if (height > 0) y += height + gap;
  };
  const putFooters = (): void => {
    const height = footers.reduce((total, band) => total + band.height + 1, -1);
    y = Math.max(y - look.gaps.band / 2, foot - height);
    for (const band of footers) put(band, 1);
    footers = [];
  };
  const bands = filled.map((each) => setBand(each, press));
  // A short bill often spreads over its page.
  const secondPage = bands.findIndex(({ startsPage }, at) => startsPage && at > 0);
  const first = secondPage < 0 ? bands : bands.slice(0, secondPage);
  const spare = foot - margin.top - sum(first.map(({ height }) => height + look.gaps.band * 1.6));
  const air = isOneSheet ? 0 : Math.min(4, (Math.max(0, spare) / first.length) * random.between(0, 0.6));
  for (const band of bands) {
    if (band.startsPage && !isOneSheet) {
      putFooters();
      turn();
    }
    if (band.atBottom && !isOneSheet) footers.push(band);
    else put(band, look.gaps.band * (isRoll ? 1 : random.between(0.6, 1.6)) + air * random.between(0, 1.6));
  }
  if (!isOneSheet) putFooters();
  if (pages.length > 1 && pages[pages.length - 1].length === 0) pages.pop();

  return pages.map((parts, index) => {
    const { words, shapes, height } = overlay(parts);
    for (const word of words)
      word.text = word.text.replace(PAGE, String(index + 1)).replace(PAGES, String(pages.length));
    return { words, shapes, width: paper.width, height: isOneSheet ? height + margin.bottom : paper.height };
  });
}
