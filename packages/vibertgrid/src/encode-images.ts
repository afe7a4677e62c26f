import type { Page, PageImage, ShapedArray } from "@kie/document";
import { type Canvas, type Frame, fillBox } from "./frame.ts";

/** ImageNet's, which pretrained ResNets expect. */
const MEAN = [0.485, 0.456, 0.406].map((value) => 255 * value);
const DEVIATION = [0.229, 0.224, 0.225].map((value) => 255 * value);
/** About the grey that printed text blurs to. */
const INK = 150;

interface Taps {
  first: number;
  weights: number[];
}

/** For each of `count` output pixels, the source pixels under it. A window of at least one pixel interpolates. */
function areaTaps(from: number, to: number, count: number, limit: number): Taps[] {
  const step = (to - from) / count;
  const window = Math.max(1, step);
  return Array.from({ length: count }, (_, index) => {
    const start = Math.max(0, Math.min(from + (index + 0.5) * step - window / 2, limit - window));
    const end = Math.min(start + window, limit);
    const weights: number[] = [];
    for (let pixel = Math.floor(start); pixel < end; pixel++) {
      weights.push((Math.min(end, pixel + 1) - Math.max(start, pixel)) / (end - start));
    }
    return { first: Math.floor(start), weights };
  });
}

function drawWords({ width, height, boxes }: Frame): PageImage {
  const data = new Uint8Array(width * height).fill(255);
  for (const box of boxes) fillBox(data, width, box, INK);
  return { width, height, channels: 1, data };
}

/** Crops, resizes and normalises one page into the top left of `target`, whose rows are `stride` pixels long. */
function paint(page: Page, frame: Frame, target: Float32Array, stride: number): void {
  const { width, height, channels, data } = page.image ?? drawWords(frame);
  const [x0, y0, x1, y1] = page.image ? frame.region : [0, 0, page.width, page.height];
  const columns = areaTaps((x0 * width) / page.width, (x1 * width) / page.width, frame.width, width);
  const rows = areaTaps((y0 * height) / page.height, (y1 * height) / page.height, frame.height, height);
  const line = new Float32Array(width * channels);
  rows.forEach((row, y) => {
    line.fill(0);
    for (let tap = 0; tap < row.weights.length; tap++) {
      const [offset, weight] = [(row.first + tap) * line.length, row.weights[tap]];
      for (let index = 0; index < line.length; index++) line[index] += weight * data[offset + index];
    }
    for (let x = 0; x < frame.width; x++) {
      const { first, weights } = columns[x];
      let value = 0;
      for (let channel = 0; channel < 3; channel++) {
        if (channel < channels) {
          value = 0;
          for (let tap = 0; tap < weights.length; tap++)
            value += weights[tap] * line[(first + tap) * channels + channel];
        }
        target[(y * stride + x) * 3 + channel] = (value - MEAN[channel]) / DEVIATION[channel];
      }
    }
  });
}

/**
 * A page with no image is drawn from its words.
 *
 * @returns `[pages, height, width, 3]`, with zeros past each frame
 */
export function encodeImages(pages: readonly Page[], frames: readonly Frame[], { width, height }: Canvas): ShapedArray {
  const size = height * width * 3;
  const data = new Float32Array(pages.length * size);
  for (const [index, page] of pages.entries()) paint(page, frames[index], data.subarray(index * size), width);
  return { data, shape: [pages.length, height, width, 3] };
}
