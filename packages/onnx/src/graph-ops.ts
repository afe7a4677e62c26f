import { BATCH_NORM_EPSILON, type Ops, type Parameter } from "@kie/nn";
import type { Arithmetic } from "./arithmetic.ts";
import { attentionForm, packedAttentionForm } from "./attention-form.ts";
import { floatConv, floatDense } from "./float/float-arithmetic.ts";
import { foldDense } from "./fold-dense.ts";
import type { GraphBuilder } from "./graph-builder.ts";
import { LAYER_FORMS } from "./layer-forms.ts";
import { lstmWeights } from "./lstm-weights.ts";
import { segmentMeanForm } from "./segment-mean-form.ts";
import { type Convolution, channelsLast, type Sum, type Value } from "./value.ts";

const GELU_FLOOR = -0.17;

/**
 * The ONNX form of each operation. Weights keep the names and layouts that they train with. The nodes that rearrange,
 * merge and round them are constant, and ONNX Runtime folds those away when it loads the graph.
 */
export function graphOps(
  graph: GraphBuilder,
  arithmetic: Arithmetic,
  weight: (parameter: Parameter) => string,
): Ops<Value> {
  const last = (value: Value): string => channelsLast(graph, value);
  const node = (...args: Parameters<GraphBuilder["node"]>): Value => ({ name: graph.node(...args) });
  const like = ({ channelsFirst, shape, channels, side }: Value, name: string): Value => ({
    name,
    channelsFirst,
    shape,
    channels,
    side,
  });
  const convolve = (step: Convolution): Value => ({
    ...arithmetic.conv(step),
    channels: step.outputs,
    side: step.stride === 1 ? step.input.side : undefined,
    madeBy: step,
  });
  const sum = (step: Sum): Value => ({
    ...arithmetic.add(step),
    channels: step.terms[0].channels ?? step.terms[1].channels,
    madeBy: step,
  });

  return {
    weight: (parameter) => ({ name: weight(parameter), shape: parameter.shape }),
    add(a, b) {
      if ((a.channels || b.channels) && !b.shape) return sum({ terms: [a, b] });
      return { ...node("Add", [last(a), last(b)]), shape: b.shape && a.shape, channels: a.channels };
    },
    multiply: (a, b) => node("Mul", [last(a), last(b)]),
    relu(x) {
      if (!x.madeBy) return like(x, graph.node("Relu", [x.name]));
      return "terms" in x.madeBy ? sum({ ...x.madeBy, relu: true }) : convolve({ ...x.madeBy, relu: true });
    },
    gelu: (x) => ({ ...like(x, arithmetic.gelu(x.name)), floor: GELU_FLOOR }),
    dense(x, matrix, bias) {
      // A matrix that is computed at run time can be neither folded nor rounded.
      if (!matrix.shape) return { name: floatDense(graph, last(x), { weight: matrix.name, bias: bias?.name }) };
      const [outputs, inputs] = matrix.shape;
      const layer = { weight: matrix.name, bias: bias?.name, inputs, outputs };
      if (x.shape) return { name: floatDense(graph, x.name, layer), shape: [...x.shape.slice(0, -1), outputs] };
      if (!x.channels && !x.channelsFirst)
        return { name: foldDense(graph, arithmetic, x, layer), dense: { input: x, layer } };
      const kernel = graph.reshape(graph.node("Transpose", [matrix.name], { perm: [1, 0] }), 1, 1, inputs, outputs);
      return convolve({ input: x, kernel, size: 1, stride: 1, inputs, outputs, bias: bias?.name });
    },
    conv(input, kernel, { size, stride }) {
      if (!kernel.shape) return floatConv(graph, { input, kernel: kernel.name, size, stride });
      const [, , inputs, outputs] = kernel.shape;
      return convolve({ input, kernel: kernel.name, size, stride, inputs, outputs });
    },
    maxPool: (x) => ({ ...arithmetic.maxPool(x), channels: x.channels }),
    upsample: (x) => ({ ...arithmetic.upsample(x), channels: x.channels }),
    batchNorm(x, { scale, offset, mean, variance }) {
      const deviation = graph.node("Sqrt", [graph.node("Add", [weight(variance), graph.scalar(BATCH_NORM_EPSILON)])]);
      const gain = graph.node("Div", [weight(scale), deviation]);
      const shift = graph.node("Sub", [weight(offset), graph.node("Mul", [weight(mean), gain])]);
      const normalise = (name: string): string => graph.node("Add", [graph.node("Mul", [name, gain]), shift]);
      const step = x.madeBy;
      if (!step || "terms" in step || step.relu) return { name: normalise(last(x)), channels: x.channels };
      const kernel = graph.node("Mul", [step.kernel, gain]);
      return convolve({ ...step, kernel, bias: step.bias ? normalise(step.bias) : shift });
    },
    layerNorm: (x, scale, offset, epsilon) =>
      node("LayerNormalization", [x, scale, offset].map(last), { epsilon: { float: epsilon } }),
    attention(query, key, value, bias, { packing, ...heads }) {
      const inputs = [query, key, value, bias].map(last);
      if (!packing) return { name: attentionForm(graph, inputs, heads) };
      return { name: packedAttentionForm(graph, [...inputs, packing.rowSlots.name, packing.slotRows.name], heads) };
    },
    lstm: (x, weights, units) =>
      node("Squeeze", [arithmetic.lstm(x.name, lstmWeights(graph, weights, units)), graph.integers(1)]),
    gather: (table, indices) => node("Gather", [table.name, indices.name]),
    prependZeros: (table) => node("Pad", [table.name, graph.integers(1, 0, 0, 0)]),
    segmentMean: (...inputs) => ({ name: segmentMeanForm(graph, inputs.map(last)) }),
    max: (x) => node("ReduceMax", [x.name, graph.integers(1)], { keepdims: 0 }),
    concat: (parts) => ({ ...node("Concat", parts.map(last), { axis: -1 }), parts }),
    rows: (x, width) => node("Reshape", [last(x), graph.integers(-1, width)]),
    dropout: (x) => x,
    apply({ name }, inputs, options) {
      const form = LAYER_FORMS[name];
      if (!form) throw new Error(`The operation ${name} has no ONNX form`);
      return form(graph, inputs, options);
    },
  };
}
