import * as tf from "@tensorflow/tfjs";
import type { NodeJSKernelBackend } from "@tensorflow/tfjs-node-gpu/dist/nodejs_kernel_backend.js";
import type { TFEOpAttr } from "@tensorflow/tfjs-node-gpu/dist/tfjs_binding.js";

type Attribute = boolean | string | number | number[] | { float: number } | { type: tf.DataType } | { shape: number[] };

/** A scalar or vector of 64-bit integers, which TensorFlow.js has no tensor for. Each must be below 2³¹. */
export interface Int64 {
  int64: number | number[];
}

export const FLOAT = { type: "float32" } as const;

export const nativeBackend = (): NodeJSKernelBackend => tf.backend() as NodeJSKernelBackend;

function toAttribute(backend: NodeJSKernelBackend, name: string, value: Attribute): TFEOpAttr {
  const { binding } = backend;
  if (typeof value === "boolean") return { name, type: binding.TF_ATTR_BOOL, value };
  if (typeof value === "string") return { name, type: binding.TF_ATTR_STRING, value };
  if (typeof value === "number" || Array.isArray(value)) return { name, type: binding.TF_ATTR_INT, value };
  if ("float" in value) return { name, type: binding.TF_ATTR_FLOAT, value: value.float };
  if ("shape" in value) return { name, type: binding.TF_ATTR_SHAPE, value: value.shape };
  return { name, type: binding.TF_ATTR_TYPE, value: backend.getDTypeInteger(value.type) };
}

/**
 * Runs a TensorFlow operation by name, outside the gradient tape. Type attributes follow from the inputs.
 * TensorFlow keeps a kernel for each distinct set of attributes, so whatever varies must be an input.
 */
export function rawOp(
  name: string,
  inputs: (tf.Tensor | Int64)[],
  attributes: Record<string, Attribute> = {},
  outputs = 1,
): tf.Tensor[] {
  const backend = nativeBackend();
  const written: tf.TensorInfo[] = [];
  const operands = inputs.map((input): tf.TensorInfo => {
    if (!("int64" in input)) return input;
    const shape = Array.isArray(input.int64) ? [input.int64.length] : [];
    const halves = Int32Array.from([input.int64].flat().flatMap((value) => [value, 0]));
    const info = { dataId: backend.write(halves, shape, "int64" as tf.DataType), shape, dtype: "int32" as const };
    written.push(info);
    return info;
  });
  try {
    const attrs = Object.entries(attributes).map(([key, value]) => toAttribute(backend, key, value));
    return backend.executeMultipleOutputs(name, attrs, operands, outputs);
  } finally {
    for (const { dataId } of written) backend.disposeData(dataId);
  }
}
