import type * as tf from "@tensorflow/tfjs";
import { aten } from "./aten.ts";
import { TYPES } from "./binding.ts";

/** oneDNN compiles a kernel for each new shape, in half a millisecond. A product of fewer multiplications saves less. */
const LARGE = 2e7;

let least = Number.POSITIVE_INFINITY;

/** Products of at least this many multiplications round their factors and result to bfloat16, and add in float32. */
export function useBfloat16From(multiplications = LARGE): void {
  least = multiplications;
}

export const goesToBfloat16 = (multiplications: number): boolean => multiplications >= least;

/** The result must stay within a kernel: TensorFlow.js has no such type. */
export const toBfloat16 = (x: tf.Tensor): tf.Tensor => aten("to.dtype", x, TYPES.bfloat16);

export const toFloat32 = (x: tf.Tensor): tf.Tensor => aten("to.dtype", x, TYPES.float32);
