import type { Box } from "@kie/document";
import sharp from "sharp";
import { print } from "../page/print.ts";
import type { Sheet } from "../page/sheet.ts";
import type { View } from "../page/view.ts";
import type { Random } from "../random.ts";

/** A sheet that lies on the page with the top left of its view at `x` and `y`. */
export interface Layer {
  sheet: Sheet;
  view: View;
  x: number;
  y: number;
}

export interface Transmission {
  width: number;
  height: number;
  layers: Layer[];
  /** Scan lines that were lost, and come out white. */
  dropouts: Box[];
  /** From 0 to 1: how pale, ragged and speckled the page is. */
  roughness: number;
}

function addInk(page: Uint8Array, width: number, { sheet, view, x: left, y: top }: Layer, random: Random): void {
  const source = print(sheet, view.scale, random);
  for (let y = 0; y < view.height; y++) {
    const [u0, v0] = view.unproject(0.5, y + 0.5).map((at) => at * view.scale);
    const [u1, v1] = view.unproject(1.5, y + 0.5).map((at) => at * view.scale);
    for (let x = 0; x < view.width; x++) {
      const u = u0 + x * (u1 - u0);
      const v = v0 + x * (v1 - v0);
      if (u < 0 || v < 0 || u >= source.width || v >= source.height) continue;
      const at = (top + y) * width + left + x;
      page[at] = Math.max(page[at], source.ink[(v | 0) * source.width + (u | 0)]);
    }
  }
}

/** The page in pure black and white, as a PNG. Dirt on the sender's glass leaves streaks down it. */
export function faxImage(
  { width, height, layers, dropouts, roughness }: Transmission,
  random: Random,
): Promise<Buffer> {
  const ink = new Uint8Array(width * height);
  for (const layer of layers) addInk(ink, width, layer, random);
  const threshold = 100 + roughness * random.between(-70, 50);
  const pixels = new Uint8Array(ink.length).fill(255);
  for (let at = 0; at < ink.length; at++) {
    if (ink[at] && ink[at] > threshold + roughness * random.between(-70, 70)) pixels[at] = 0;
  }

  for (let speck = Math.round(roughness * random.logBetween(100, 4000)); speck > 0; speck--) {
    const at = random.int(0, pixels.length - 1);
    pixels.fill(0, at, at + random.int(1, 3));
  }
  for (let streak = random.pick([0, 0, 1, 2]); streak > 0; streak--) {
    const [x, density] = [random.int(0, width - 1), random.between(0.3, 1)];
    for (let y = 0; y < height; y++) if (random.chance(density)) pixels[y * width + x] = 0;
  }
  for (const [, top, , bottom] of dropouts) pixels.fill(255, top * width, bottom * width);
  return sharp(pixels, { raw: { width, height, channels: 1 } })
    .toColourspace("b-w")
    .png({ compressionLevel: 3 })
    .toBuffer();
}
