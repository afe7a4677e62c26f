import type { Box, ShapedArray } from "@kie/document";

export interface GridOptions {
  /** In cells. */
  height: number;
  width: number;
  /** Pixels from one cell's sample point to the next. */
  stride: number;
  /**
   * The paper's grid loses a word that covers no sample point, or whose points all go to later words. By default
   * such a word takes the cell nearest its centre, or a neighbour, unless that would leave another word with none.
   */
  literal?: boolean;
}

const NEAR = [0, 1, -1].flatMap((dy) => [0, 1, -1].map((dx) => [dx, dy]));

/**
 * Decides which word each grid cell shows. Words are numbered through all the pages.
 *
 * @param pages each page's word boxes, in pixels
 * @returns `[pages, height, width]`: 1 + the word's index, or 0 for background
 */
export function gridCells(
  pages: readonly Box[][],
  { height, width, stride, literal = false }: GridOptions,
): ShapedArray {
  const data = new Int32Array(pages.length * height * width);
  const clamp = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
  let first = 1;
  pages.forEach((boxes, page) => {
    const cells = data.subarray(page * height * width, (page + 1) * height * width);
    boxes.forEach(([x0, y0, x1, y1], word) => {
      const [left, right] = [Math.max(0, Math.ceil(x0 / stride)), Math.min(width - 1, Math.floor(x1 / stride))];
      for (let y = Math.max(0, Math.ceil(y0 / stride)); left <= right && y < height && y * stride <= y1; y++) {
        cells.fill(first + word, y * width + left, y * width + right + 1);
      }
    });
    if (!literal) {
      const held = new Int32Array(boxes.length);
      for (const cell of cells) if (cell) held[cell - first]++;
      boxes.forEach(([x0, y0, x1, y1], word) => {
        if (held[word] > 0) return;
        const [x, y] = [Math.round((x0 + x1) / 2 / stride), Math.round((y0 + y1) / 2 / stride)];
        const nearby = NEAR.map(([dx, dy]) => clamp(y + dy, height) * width + clamp(x + dx, width));
        const free = nearby.find((cell) => cells[cell] === 0 || held[cells[cell] - first] > 1);
        if (free === undefined) return;
        if (cells[free]) held[cells[free] - first]--;
        cells[free] = first + word;
        held[word] = 1;
      });
    }
    first += boxes.length;
  });
  return { data, shape: [pages.length, height, width] };
}
