import sharp from "sharp";
import type { Random } from "../random.ts";
import type { Print } from "./print.ts";
import type { View } from "./view.ts";
import type { Wear } from "./wear.ts";

/** Light and fading change slowly, so they are worked out once for a square of this many pixels a side. */
const TILE = 6;

interface Exposure {
  print: Print;
  view: View;
  wear: Wear;
  /** `wear.light` and `wear.ink` along the current row. */
  light: Float32Array;
  strength: Float32Array;
  /** For each column of the print, what turns its ink into a share of black. */
  dots: Float32Array;
  /** The background's stripes, and how fast they pass along x and y. */
  grain: Float32Array;
  grainSlope: [number, number];
}

/** A grey JPEG of a print, made at the view's scale, lying on a background. */
export function photograph(print: Print, view: View, wear: Wear, random: Random): Promise<Buffer> {
  const { width, height } = view;
  const pixels = expose(print, view, wear, random);
  const picture = sharp(pixels, { raw: { width, height, channels: 1 } }).toColourspace("b-w");
  if (wear.blur > 0) picture.blur({ sigma: wear.blur, minAmplitude: 0.1 });
  return picture.jpeg({ quality: wear.jpegQuality }).toBuffer();
}

function expose(print: Print, view: View, wear: Wear, random: Random): Uint8Array {
  const { width, height } = view;
  const tiles = Math.ceil(width / TILE);
  const exposure: Exposure = {
    print,
    view,
    wear,
    light: new Float32Array(width),
    strength: new Float32Array(width),
    dots: Float32Array.from({ length: print.width }, () => (random.chance(wear.weakDots) ? 0.3 : 1) / 255),
    grain: Float32Array.from({ length: 256 }, () => random.around(wear.grain)),
    grainSlope: [random.around(0.4), random.around(0.4)],
  };
  const pixels = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let tile = 0; y % TILE === 0 && tile < tiles; tile++) {
      exposure.light.fill(wear.light(tile / tiles, y / height), tile * TILE, (tile + 1) * TILE);
      exposure.strength.fill(wear.ink(tile / tiles, y / height), tile * TILE, (tile + 1) * TILE);
    }
    exposeRow(pixels.subarray(y * width, (y + 1) * width), y, exposure, random.int(0, 2 ** 30));
  }
  return pixels;
}

function exposeRow(row: Uint8Array, y: number, exposure: Exposure, seed: number): void {
  const { print, view, wear, light, strength, dots, grain, grainSlope } = exposure;
  const { ink, width, height } = print;
  const { paper, background, noise } = wear;
  const { scale } = view;
  const [x0, y0, w0] = view.unproject(0.5, y + 0.5);
  const [x1, y1, w1] = view.unproject(1.5, y + 0.5);
  // A pixel can't afford a draw from `Random`, so its noise comes from a linear congruential generator.
  let state = seed | 0;
  for (let x = 0; x < row.length; x++) {
    const zoom = scale / (w0 + x * (w1 - w0));
    const u = (x0 + x * (x1 - x0)) * zoom - 0.5;
    const v = (y0 + x * (y1 - y0)) * zoom - 0.5;
    let shade = paper;
    if (u >= 0 && v >= 0 && u < width - 1 && v < height - 1) {
      const column = u | 0;
      const i = (v | 0) * width + column;
      if (ink[i] | ink[i + 1] | ink[i + width] | ink[i + width + 1]) {
        const above = ink[i] + (ink[i + 1] - ink[i]) * (u - column);
        const below = ink[i + width] + (ink[i + width + 1] - ink[i + width]) * (u - column);
        shade *= 1 - (above + (below - above) * (v - (v | 0))) * dots[column] * strength[x];
      }
    } else {
      shade = background + grain[(x * grainSlope[0] + y * grainSlope[1]) & 255];
    }
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    const value = (shade * light[x] + state * 2 ** -31 * noise) | 0;
    row[x] = Math.max(0, Math.min(value, 255));
  }
}
