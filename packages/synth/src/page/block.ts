import type { Box } from "@kie/document";
import { faceOf } from "./fonts.ts";
import type { SetWord, Shape, Sheet, Type } from "./sheet.ts";
import { type Text, tokensOf } from "./text.ts";

/** A part of a page, measured from its own top left. Nothing in it leaves its bounds. */
export type Block = Sheet;

/** 0 is left or top, 0.5 the middle, and 1 right or bottom. */
export type Align = number;

export interface Setting {
  type: Type;
  /** From baseline to baseline, in capital heights. */
  leading: number;
  /** The width of a no-break space, in capital heights, where that is more than a space's. */
  tie?: number;
}

export const blank = (width = 0, height = 0): Block => ({ width, height, words: [], shapes: [] });

export const figure = (kind: Shape["kind"], width: number, height: number): Block => ({
  ...blank(width, height),
  shapes: [{ kind, box: [0, 0, width, height] }],
});

/** Blocks with their top left corners at the given places. */
export function overlay(parts: [block: Block, x: number, y: number][]): Block {
  const whole = blank();
  for (const [{ width, height, words, shapes }, x, y] of parts) {
    whole.width = Math.max(whole.width, x + width);
    whole.height = Math.max(whole.height, y + height);
    for (const word of words) {
      whole.words.push({ ...word, left: word.left + x, right: word.right + x, baseline: word.baseline + y });
    }
    for (const { kind, box } of shapes)
      whole.shapes.push({ kind, box: [box[0] + x, box[1] + y, box[2] + x, box[3] + y] });
  }
  return whole;
}

/** Shrinks a block that is wider than `width`. */
export function fit(block: Block, width: number): Block {
  const zoom = width / block.width;
  if (!(zoom < 1)) return block;
  const shrunk = ([x0, y0, x1, y1]: Box): Box => [x0 * zoom, y0 * zoom, x1 * zoom, y1 * zoom];
  return {
    width,
    height: block.height * zoom,
    words: block.words.map((word) => ({
      ...word,
      type: { ...word.type, size: word.type.size * zoom },
      left: word.left * zoom,
      right: word.right * zoom,
      baseline: word.baseline * zoom,
    })),
    shapes: block.shapes.map(({ kind, box }) => ({ kind, box: shrunk(box) })),
  };
}

/** A block of exactly this width. */
export function within(block: Block, width: number, align: Align = 0): Block {
  const fitted = fit(block, width);
  return { ...overlay([[fitted, (width - fitted.width) * align, 0]]), width };
}

/** Blocks one below another. Those with no height take no room. */
export function stack(blocks: Block[], gap = 0, align: Align = 0): Block {
  const shown = blocks.filter(({ height }) => height > 0);
  const width = Math.max(0, ...shown.map((block) => block.width));
  let y = 0;
  return overlay(
    shown.map((block) => {
      y += block.height + gap;
      return [block, (width - block.width) * align, y - block.height - gap];
    }),
  );
}

/** Blocks side by side. */
export function beside(blocks: Block[], gap = 0, align: Align = 0): Block {
  const height = Math.max(0, ...blocks.map((block) => block.height));
  let x = 0;
  return overlay(
    blocks.map((block) => {
      x += block.width + gap;
      return [block, x - block.width - gap, (height - block.height) * align];
    }),
  );
}

/** Blocks side by side, from one edge of `width` to the other. */
export function spread(blocks: Block[], width: number, leastGap = 2, align: Align = 0): Block {
  const room = width - blocks.reduce((sum, block) => sum + block.width, 0);
  return within(beside(blocks, Math.max(leastGap, room / Math.max(1, blocks.length - 1)), align), width);
}

export function framed(block: Block, padding = 0.8): Block {
  const frame = figure("frame", block.width + 2 * padding, block.height + 2 * padding);
  return overlay([
    [frame, 0, 0],
    [block, padding, padding],
  ]);
}

export const rule = (width: number): Block =>
  overlay([
    [blank(width, 0.5), 0, 0],
    [figure("bar", width, 0.1), 0, 0.2],
  ]);

/** Text broken into lines of at most `width`, but for a single word that is longer. */
export function paragraph(text: Text, { type, leading, tie = 0 }: Setting, width = Infinity, align: Align = 0): Block {
  const face = faceOf(type.family);
  const widthOf = (letters: string): number => face.width(letters) * type.size * type.stretch;
  const space = widthOf(" ");
  const tied = Math.max(space, tie * type.size);
  const lines: SetWord[][] = [];
  for (const { text: letters, spaces, label, otherLabels } of tokensOf(text)) {
    const parts = letters.split("\u00a0");
    const length = widthOf(parts.join("")) + (parts.length - 1) * tied;
    let left = (lines.at(-1)?.at(-1)?.right ?? Infinity) + spaces * space;
    if (lines.length === 0 || left + length > width) {
      lines.push([]);
      left = 0;
    }
    const baseline = type.size * (leading * (lines.length - 0.5) + 0.4);
    // A no-break space has kept its neighbours on one line, and now parts them.
    for (const part of parts) {
      const right = left + widthOf(part);
      if (part) lines[lines.length - 1].push({ text: part, label, otherLabels, type, left, right, baseline });
      left = right + tied;
    }
  }
  const lengths = lines.map((line) => line.at(-1)?.right ?? 0);
  const widest = Math.max(0, ...lengths);
  lines.forEach((line, index) => {
    for (const word of line) {
      word.left += (widest - lengths[index]) * align;
      word.right += (widest - lengths[index]) * align;
    }
  });
  return { width: widest, height: lines.length * leading * type.size, words: lines.flat(), shapes: [] };
}

export interface GridOptions {
  aligns: Align[];
  /** The least room between columns. */
  gap: number;
  /** The whole grid's width, if it is not to be as narrow as it can. */
  width?: number;
  /** The column that takes most of the spare room. */
  wide?: number;
  /** Where a cell sits in a row that is taller. */
  sink?: Align;
}

/** A table's rows, each as a block, so that a page may break between them. */
export function grid(rows: Block[][], { aligns, gap, width, wide, sink = 0 }: GridOptions): Block[] {
  const widths = aligns.map((_, column) => Math.max(0, ...rows.map((row) => row[column]?.width ?? 0)));
  const needed = widths.reduce((sum, each) => sum + each + gap, -gap);
  const spare = Math.max(0, (width ?? 0) - needed);
  const extra = wide === undefined ? 0 : spare * (widths.length > 2 ? 0.55 : 1);
  if (wide !== undefined) widths[wide] += extra;
  const step = gap + (spare - extra) / Math.max(1, widths.length - 1);
  return rows.map((row) => {
    const height = Math.max(0, ...row.map((cell) => cell.height));
    let x = 0;
    const cells = row.map((cell, column): [Block, number, number] => {
      const left = x + (widths[column] - cell.width) * aligns[column];
      x += widths[column] + step;
      return [cell, left, (height - cell.height) * sink];
    });
    return fit({ ...overlay(cells), width: needed + spare }, width ?? Infinity);
  });
}
