import type { ShapedArray } from "@kie/document";
import type { Structure } from "@kie/word-features";
import type { Settings } from "./settings.ts";

/** Rotary position embeddings (Su et al., 2021), by a word's place on the page as well as in the reading order. */
export interface Rotations<T> {
  /** `[words, headWidth]`. A channel turns with the one half a head away, so the first half's sines are negated. */
  cosines: T;
  sines: T;
  /** `[words × heads × 2]`: for each half of a head, the other. */
  otherHalves: T;
}

/** A query and a key that are turned by these give a score that depends on how far apart their words are. */
export function encodeRotations(
  pages: readonly Structure[],
  { blocks, wavelengths }: Settings,
): Rotations<ShapedArray> {
  const { heads, headWidth } = blocks;
  const count = pages.reduce((sum, { words }) => sum + words.length, 0);
  const [cosines, sines] = [new Float32Array(count * headWidth).fill(1), new Float32Array(count * headWidth)];
  const waves = [wavelengths.order, wavelengths.middle, wavelengths.left, wavelengths.right];
  let row = 0;
  for (const { words, unit } of pages) {
    for (const [order, { box }] of words.entries()) {
      const places = [order, (box[1] + box[3]) / 2 / unit, box[0] / unit, box[2] / unit];
      let first = row++ * headWidth;
      for (const [kind, place] of places.entries()) {
        for (const wavelength of waves[kind]) {
          const [angle, second] = [(2 * Math.PI * place) / wavelength, first + headWidth / 2];
          cosines[first] = cosines[second] = Math.cos(angle);
          sines[second] = Math.sin(angle);
          sines[first++] = -sines[second];
        }
      }
    }
  }
  const otherHalves = new Int32Array(count * heads * 2).map((_, half) => half ^ 1);
  return {
    cosines: { data: cosines, shape: [count, headWidth] },
    sines: { data: sines, shape: [count, headWidth] },
    otherHalves: { data: otherHalves, shape: [otherHalves.length] },
  };
}
