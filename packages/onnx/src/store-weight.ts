import type { ShapedArray } from "@kie/document";
import { FLOAT, type GraphBuilder } from "./graph-builder.ts";

/** What goes before a weight's name in the graph, and after it in the name of its scales. */
export const WEIGHTS = "weights/";
export const SCALE = "/scale";

/** Smaller weights, such as biases and transitions, would save nothing worth their precision. */
const MIN_SIZE = 4096;

function float32(graph: GraphBuilder, name: string, { data, shape }: ShapedArray): string {
  return graph.constant(name, data, shape);
}

/** Symmetric, with a scale for each row: an embedding, a dense layer's output, or one tap of a kernel. */
function int8(graph: GraphBuilder, name: string, array: ShapedArray): string {
  const { data, shape } = array;
  if (shape.length < 2 || data.length < MIN_SIZE) return float32(graph, name, array);
  const width = shape[shape.length - 1];
  const scales = new Float32Array(data.length / width);
  const levels = new Int8Array(data.length);
  for (let row = 0, start = 0; row < scales.length; row++, start += width) {
    let largest = 0;
    for (let index = start; index < start + width; index++) largest = Math.max(largest, Math.abs(data[index]));
    scales[row] = largest / 127 || 1;
    for (let index = start; index < start + width; index++) levels[index] = Math.round(data[index] / scales[row]);
  }
  // ONNX Runtime folds these two at load time, which it doesn't do for DequantizeLinear.
  const widened = graph.node("Cast", [graph.constant(name, levels, shape)], { to: FLOAT });
  return graph.node("Mul", [widened, graph.constant(name + SCALE, scales, [...shape.slice(0, -1), 1])]);
}

/** Ways to put a weight in the graph. Each gives the name of its float value. */
export const STORAGE = { float32, int8 };
