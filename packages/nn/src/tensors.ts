import type { NamedArrays, ShapedArray } from "@kie/document";
import * as tf from "@tensorflow/tfjs";

export type NamedTensors = Record<string, tf.Tensor>;

export function toTensor({ data, shape }: ShapedArray): tf.Tensor {
  return tf.tensor(data, shape, data instanceof Int32Array ? "int32" : "float32");
}

export function toArray(tensor: tf.Tensor): ShapedArray {
  return { data: tensor.dataSync() as Float32Array | Int32Array, shape: tensor.shape };
}

/** @returns tensors owned by the caller */
export function toTensors<Name extends string>(arrays: Record<Name, ShapedArray>): Record<Name, tf.Tensor> {
  const entries = Object.entries<ShapedArray>(arrays).map(([name, array]) => [name, toTensor(array)]);
  return Object.fromEntries(entries);
}

export function toArrays(tensors: NamedTensors): NamedArrays {
  return Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, toArray(tensor)]));
}
