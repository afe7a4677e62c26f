import type { Raster } from "./raster.ts";

/** A connected patch of ink: a letter, a piece of one, several that touch, or dirt. */
export interface Blob {
  left: number;
  top: number;
  right: number;
  bottom: number;
  area: number;
  /** Of its darkest pixel. */
  depth: number;
}

export interface Blobs {
  blobs: Blob[];
  /** For each pixel, 1 + its blob's index, or 0. */
  labels: Int32Array;
}

export function findBlobs({ width, height, data }: Raster, depth: Raster): Blobs {
  const labels = new Int32Array(data.length);
  const blobs: Blob[] = [];
  const stack: number[] = [];
  for (let seed = data.indexOf(1); seed >= 0; seed = data.indexOf(1, seed + 1)) {
    if (labels[seed]) continue;
    const blob = { left: width, top: height, right: 0, bottom: 0, area: 0, depth: 0 };
    const label = blobs.push(blob);
    labels[seed] = label;
    for (let at: number | undefined = seed; at !== undefined; at = stack.pop()) {
      const x = at % width;
      const y = (at - x) / width;
      blob.left = Math.min(blob.left, x);
      blob.top = Math.min(blob.top, y);
      blob.right = Math.max(blob.right, x + 1);
      blob.bottom = Math.max(blob.bottom, y + 1);
      blob.area++;
      blob.depth = Math.max(blob.depth, depth.data[at]);
      for (let row = Math.max(y - 1, 0); row <= y + 1 && row < height; row++) {
        for (let column = Math.max(x - 1, 0); column <= x + 1 && column < width; column++) {
          const near = row * width + column;
          if (!data[near] || labels[near]) continue;
          labels[near] = label;
          stack.push(near);
        }
      }
    }
  }
  return { blobs, labels };
}
