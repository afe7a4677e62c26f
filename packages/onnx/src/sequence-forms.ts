import type { GraphBuilder } from "./graph-builder.ts";

export function attentionForm(
  graph: GraphBuilder,
  [query, key, value, bias]: string[],
  heads: number,
  width: number,
): string {
  const size = width / heads;
  const split = (x: string, perm: number[]): string =>
    graph.node("Transpose", [graph.node("Reshape", [x, graph.integers(0, 0, heads, size)])], { perm });
  const scaled = graph.node("Mul", [query, graph.scalar(1 / Math.sqrt(size))]);
  const scores = graph.node("MatMul", [split(scaled, [0, 2, 1, 3]), split(key, [0, 2, 3, 1])]);
  const masked = graph.node("Add", [scores, graph.node("Unsqueeze", [bias, graph.integers(1, 2)])]);
  const mixed = graph.node("MatMul", [graph.node("Softmax", [masked]), split(value, [0, 2, 1, 3])]);
  return graph.node("Reshape", [graph.node("Transpose", [mixed], { perm: [0, 2, 1, 3] }), graph.integers(0, 0, width)]);
}

export function lstmForm(graph: GraphBuilder, [x, input, recurrent, bias]: string[], units: number): string {
  // ONNX orders the gates input, output, forget, cell, and adds a second bias.
  const reorder = (weight: string, ...shape: number[]): string => {
    const gates = graph.node("Reshape", [weight, graph.integers(4, -1)]);
    return graph.node("Reshape", [
      graph.node("Gather", [gates, graph.integers(0, 3, 1, 2)]),
      graph.integers(1, ...shape),
    ]);
  };
  const biases = graph.node("Pad", [reorder(bias, -1), graph.integers(0, 0, 0, 4 * units)]);
  const weights = [input, recurrent].map((weight) => reorder(weight, 4 * units, -1));
  return graph.node("Squeeze", [
    graph.node("LSTM", [x, ...weights, biases], { hidden_size: units }),
    graph.integers(1),
  ]);
}

export function segmentMeanForm(graph: GraphBuilder, [x, segments, sizes]: string[]): string {
  const shape = [graph.node("Shape", [sizes], { end: 1 }), graph.node("Shape", [x], { start: 1 })];
  const zeros = graph.node("ConstantOfShape", [graph.node("Concat", shape, { axis: 0 })]);
  const rows = graph.node("Expand", [graph.node("Unsqueeze", [segments, graph.integers(1)]), graph.node("Shape", [x])]);
  return graph.node("Div", [graph.node("ScatterElements", [zeros, rows, x], { reduction: "add" }), sizes]);
}
