import { convKernel, denseLayer, fanIn, type Ops, type Parameters } from "@kie/nn";

/** From the four stages, finest first, to P_fuse: `[images, height / 4, width / 4, channels]`. */
export type FusedPyramid = <T>(ops: Ops<T>, stages: T[]) => T;

/**
 * A feature pyramid whose levels are merged at stride 4.
 *
 * The paper upsamples every level, concatenates them and applies a 1×1 convolution. That convolution's four slices
 * commute with upsampling, so each runs at its level's own size. The finest level feeds nothing else, so its slice
 * is folded into its 3×3 kernel.
 */
export function fusedPyramid(parameters: Parameters, widths: readonly number[], channels: number): FusedPyramid {
  const levels = widths.map((width, level) => ({
    lateral: denseLayer(parameters.scope(`lateral.${level}`), width, channels, { bias: false }),
    merge: denseLayer(parameters.scope(`merge.${level}`), channels, channels, {
      bias: false,
      initial: fanIn(widths.length * channels),
    }),
  }));
  const smoothing = widths
    .slice(1)
    .map((_, level) => convKernel(parameters.scope(`smooth.${level}`), channels, channels, 3));

  return (ops, stages) => {
    const top = widths.length - 1;
    let above = levels[top].lateral(ops, stages[top]);
    let merged = levels[top].merge(ops, above);
    for (let level = top - 1; level >= 0; level--) {
      const { lateral, merge } = levels[level];
      const kernel = ops.weight(smoothing[level]);
      const sum = ops.add(ops.upsample(above), lateral(ops, stages[level]));
      above = ops.conv(sum, level === 0 ? merge(ops, kernel) : kernel, { size: 3, stride: 1 });
      merged = ops.add(level === 0 ? above : merge(ops, above), ops.upsample(merged));
    }
    return merged;
  };
}
