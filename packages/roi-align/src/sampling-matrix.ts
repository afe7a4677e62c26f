import type { SparseMatrix } from "@kie/nn";

export interface RoiAlignOptions {
  /** Bins along each side of the output, or `[height, width]`. */
  outputSize: number | readonly [number, number];
  /** Turns box coordinates into the feature map's. Default 1. */
  spatialScale?: number;
  /** Samples along each side of a bin. The default, 0, adapts to the box: about one a cell. */
  samplingRatio?: number;
  /** Shifts boxes by half a cell, as Detectron2 does. Default false. */
  aligned?: boolean;
}

export function resolveOptions({ outputSize, spatialScale = 1, samplingRatio = 0, aligned = false }: RoiAlignOptions) {
  const [rows, columns] = typeof outputSize === "number" ? [outputSize, outputSize] : outputSize;
  return { rows, columns, spatialScale, samplingRatio: Math.max(0, samplingRatio), aligned };
}

/** For each bin along one axis, the weight that its samples put on each cell. */
function axisWeights(start: number, extent: number, bins: number, ratio: number, cells: number): [number, number][][] {
  const samples = ratio || Math.ceil(Math.fround(extent / bins));
  const step = extent / bins / samples;
  // Samples more than a cell outside the map count as zero, so a vast box costs no more than the map.
  const within = (bin: number, edge: number): number =>
    step > 0 ? (edge - start) / step - bin * samples : edge * samples;
  return Array.from({ length: bins }, (_, bin) => {
    const weights = new Map<number, number>();
    const last = Math.min(samples, within(bin, cells + 1));
    for (let sample = Math.max(0, Math.floor(within(bin, -2))); sample < last; sample++) {
      const point = start + (bin * samples + sample + 0.5) * step;
      if (point < -1 || point > cells) continue;
      const clamped = Math.min(Math.max(point, 0), cells - 1);
      const low = Math.floor(clamped);
      const fraction = clamped - low;
      weights.set(low, (weights.get(low) ?? 0) + (1 - fraction) / samples);
      if (fraction > 0) weights.set(low + 1, (weights.get(low + 1) ?? 0) + fraction / samples);
    }
    return [...weights];
  });
}

/**
 * ROIAlign is linear in the features, and separable. This is its matrix: a row for each bin of each box, and a
 * column for each cell of `[images, height, width]`.
 *
 * @param boxes `[boxes, 4]`, as `x0, y0, x1, y1`
 * @param images `[boxes]`: the image that each box lies in
 */
export function samplingMatrix(
  boxes: ArrayLike<number>,
  images: ArrayLike<number>,
  [count, height, width]: readonly number[],
  options: RoiAlignOptions,
): SparseMatrix {
  const { rows, columns, spatialScale, samplingRatio, aligned } = resolveOptions(options);
  const entries: number[] = [];
  const values: number[] = [];
  const along = (from: number, to: number, bins: number, cells: number): [number, number][][] => {
    // In float32, as other implementations: the adaptive sample count jumps where an extent is a whole number.
    const [start, end] = [from, to].map((edge) => Math.fround(Math.fround(edge * spatialScale) - (aligned ? 0.5 : 0)));
    if (!Number.isFinite(end - start)) throw new RangeError("A box has a coordinate that is not finite");
    const extent = Math.fround(end - start);
    return axisWeights(start, aligned ? extent : Math.max(extent, 1), bins, samplingRatio, cells);
  };
  let row = 0;
  for (let box = 0; box < images.length; box++) {
    const image = images[box];
    if (!(image >= 0 && image < count)) throw new RangeError(`Box ${box} lies in image ${image}, of ${count}`);
    const across = along(boxes[4 * box], boxes[4 * box + 2], columns, width);
    for (const vertical of along(boxes[4 * box + 1], boxes[4 * box + 3], rows, height)) {
      for (const horizontal of across) {
        for (const [y, yWeight] of vertical) {
          for (const [x, xWeight] of horizontal) {
            entries.push(row, (image * height + y) * width + x);
            values.push(yWeight * xWeight);
          }
        }
        row++;
      }
    }
  }
  return { rows: row, entries: new Int32Array(entries), values: new Float32Array(values) };
}
