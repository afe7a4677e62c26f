import { type Box, normalizeBox, type Page, unionBox } from "@kie/document";
import { textHeight } from "@kie/word-features";
import type { ImageSettings } from "./settings.ts";

/** The part of a page that the network sees, and the size that it sees it at. */
export interface Frame {
  /** In the page's coordinates. */
  region: Box;
  width: number;
  height: number;
  /** The words, in the frame's pixels. */
  boxes: Box[];
}

/** The size of a batch's images. */
export interface Canvas {
  width: number;
  height: number;
}

const COARSEST_STRIDE = 32;

export function framePage(page: Page, { fit, longest }: ImageSettings, size: number): Frame {
  const boxes = page.words.map(({ box }) => normalizeBox(box, page));
  let region: Box = [0, 0, page.width, page.height];
  let wanted = size / Math.min(page.width, page.height);
  if (fit === "text") {
    const unit = textHeight(boxes) || Math.max(page.width, page.height) / 100;
    const [x0, y0, x1, y1] = unionBox(boxes);
    region = normalizeBox([x0 - unit / 2, y0 - unit / 2, x1 + unit / 2, y1 + unit / 2], page);
    wanted = size / unit;
  }
  const [left, top, right, bottom] = region;
  const scale = Math.min(wanted, longest / Math.max(right - left, bottom - top));
  const pixels = (length: number): number => Math.max(1, Math.round(length * scale));
  return {
    region,
    width: pixels(right - left),
    height: pixels(bottom - top),
    boxes: boxes.map(([x0, y0, x1, y1]) => [
      (x0 - left) * scale,
      (y0 - top) * scale,
      (x1 - left) * scale,
      (y1 - top) * scale,
    ]),
  };
}

/** The smallest canvas that holds every frame and that every stride divides. */
export function canvasFor(frames: readonly Frame[]): Canvas {
  const fitting = (sides: number[]): number => Math.ceil(Math.max(...sides) / COARSEST_STRIDE) * COARSEST_STRIDE;
  return { width: fitting(frames.map(({ width }) => width)), height: fitting(frames.map(({ height }) => height)) };
}

/** Fills a box of a one-channel picture that is `width` pixels wide. The box must lie within it. */
export function fillBox(pixels: Uint8Array | Int16Array, width: number, box: Box, value: number): void {
  const [x0, y0, x1, y1] = box.map(Math.round);
  for (let y = y0; y < y1; y++) pixels.fill(value, y * width + x0, y * width + x1);
}
