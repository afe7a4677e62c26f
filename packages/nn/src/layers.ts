import type { Layer, Ops } from "./ops.ts";
import type { Initializer, Parameter, Parameters } from "./parameters.ts";

/** PyTorch's default for a layer with this many inputs. */
export const fanIn = (inputs: number): Initializer => ({ uniform: 1 / Math.sqrt(inputs) });

export function denseLayer(
  parameters: Parameters,
  inputs: number,
  outputs: number,
  { bias = true, initial = fanIn(inputs) }: { bias?: boolean; initial?: Initializer } = {},
): Layer {
  const weight = parameters.declare("weight", [outputs, inputs], initial);
  const offset = bias ? parameters.declare("bias", [outputs], { constant: 0 }) : undefined;
  return (ops, x) => ops.dense(x, ops.weight(weight), offset && ops.weight(offset));
}

export function convKernel(parameters: Parameters, inputs: number, outputs: number, size: number): Parameter {
  return parameters.declare("weight", [size, size, inputs, outputs], fanIn(size * size * inputs));
}

/** A convolution with no bias. */
export function convLayer(parameters: Parameters, inputs: number, outputs: number, size: number, stride = 1): Layer {
  const kernel = convKernel(parameters, inputs, outputs, size);
  return (ops, x) => ops.conv(x, ops.weight(kernel), { size, stride });
}

export function batchNormLayer(parameters: Parameters, channels: number): Layer {
  const declared = {
    scale: parameters.declare("weight", [channels], { constant: 1 }),
    offset: parameters.declare("bias", [channels], { constant: 0 }),
    mean: parameters.declare("running_mean", [channels], { constant: 0 }, { trainable: false }),
    variance: parameters.declare("running_var", [channels], { constant: 1 }, { trainable: false }),
  };
  return (ops, x) => ops.batchNorm(x, declared);
}

export function layerNormLayer(parameters: Parameters, width: number, epsilon: number): Layer {
  const scale = parameters.declare("weight", [width], { constant: 1 });
  const offset = parameters.declare("bias", [width], { constant: 0 });
  return (ops, x) => ops.layerNorm(x, ops.weight(scale), ops.weight(offset), epsilon);
}

export function lstmLayer(parameters: Parameters, inputs: number, units: number): Layer {
  const input = parameters.declare("input", [4 * units, inputs], fanIn(units));
  const recurrent = parameters.declare("recurrent", [4 * units, units], fanIn(units));
  const bias = parameters.declare("bias", [4 * units], fanIn(units));
  return (ops, x) =>
    ops.lstm(x, { input: ops.weight(input), recurrent: ops.weight(recurrent), bias: ops.weight(bias) }, units);
}

export const relu: Layer = (ops, x) => ops.relu(x);

export function sequence(...layers: Layer[]): Layer {
  return <T>(ops: Ops<T>, x: T): T => layers.reduce((value, layer) => layer(ops, value), x);
}
