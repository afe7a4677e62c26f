import type { Tensor, Tensor2D, Tensor3D } from "@tensorflow/tfjs";
import { type Chain, expectSize } from "./chain.ts";
import type { Constraints } from "./constraints.ts";

/** A tensor, or its values in row-major order. */
export type Values = Tensor | ArrayLike<number>;

export interface BatchOptions {
  /** `[batch]`: how many steps of each sequence are real. With neither this nor `mask`, all are. */
  lengths?: Values;
  /** `[batch, length]`: non-zero at real steps. The chain passes over the others, wherever they stand. */
  mask?: Values;
  constraints?: Constraints;
}

export interface Sequence {
  chain: Chain;
  /** For each step of the chain, its index in the flattened `[batch, length]`. */
  rows: number[];
}

export function readValues(name: string, values: Values, shape: number[]): ArrayLike<number> {
  if (!("dataSync" in values)) {
    expectSize(name, values, shape);
    return values;
  }
  if (values.shape.join() !== shape.join()) {
    throw new RangeError(`${name} has shape [${values.shape.join(", ")}], but it must be [${shape.join(", ")}].`);
  }
  return values.dataSync();
}

/** Splits a padded batch into the chains of its real steps. */
export function readBatch(emissions: Tensor3D, transitions: Tensor2D, options: BatchOptions): Sequence[] {
  if (emissions.shape.length !== 3) {
    throw new RangeError(`emissions has shape [${emissions.shape.join(", ")}], but it must be [batch, length, tags].`);
  }
  if (options.lengths && options.mask) throw new RangeError("Give lengths or mask, not both.");
  const [batch, length, tags] = emissions.shape;
  const lengths = options.lengths && readValues("lengths", options.lengths, [batch]);
  const mask = options.mask && readValues("mask", options.mask, [batch, length]);
  const shared = {
    transitions: readValues("transitions", transitions, [tags, tags]),
    constraints: options.constraints,
  };
  const scores = emissions.dataSync();
  return Array.from({ length: batch }, (_, item) => {
    const steps = lengths ? lengths[item] : length;
    if (!Number.isInteger(steps) || steps < 0 || steps > length) {
      throw new RangeError(`lengths[${item}] is ${steps}, but it must be a whole number from 0 to ${length}.`);
    }
    const rows = Array.from({ length: steps }, (_, step) => item * length + step).filter((row) => !mask || mask[row]);
    return { rows, chain: { ...shared, tags, emissions: gatherRows(scores, rows, tags) } };
  });
}

export function gatherRows(values: ArrayLike<number>, rows: number[], width: number): Float64Array {
  const gathered = new Float64Array(rows.length * width);
  rows.forEach((row, step) => {
    for (let i = 0; i < width; i++) gathered[step * width + i] = values[row * width + i];
  });
  return gathered;
}

/** The inverse of `gatherRows`. */
export function scatterRows(values: ArrayLike<number>, rows: number[], out: Float32Array | Int32Array): void {
  const width = values.length / rows.length;
  rows.forEach((row, step) => {
    for (let i = 0; i < width; i++) out[row * width + i] = values[step * width + i];
  });
}
