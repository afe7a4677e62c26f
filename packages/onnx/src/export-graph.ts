import type { NamedArrays } from "@kie/document";
import { type Model, selectValues } from "@kie/nn";
import { GraphBuilder } from "./graph-builder.ts";
import { graphOps } from "./graph-ops.ts";
import { STORAGE, WEIGHTS } from "./store-weight.ts";
import { channelsLast, type Value } from "./value.ts";

export interface ExportOptions {
  /** Every parameter's value, by name. */
  values: NamedArrays;
  /** Any inputs of the network. Only their names, types and ranks are used: the graph takes all sizes. */
  sample: NamedArrays;
  /** `int8` makes the file a quarter of the size. Its weights are widened when it loads, so it runs no faster. */
  storage?: "float32" | "int8";
}

/** Runs `forward` on symbols, and gives the ONNX file that computes its served outputs. */
export function exportGraph(
  model: Pick<Model, "forward" | "served" | "parameters">,
  { values, sample, storage = "float32" }: ExportOptions,
): Uint8Array {
  const graph = new GraphBuilder();
  const checked = selectValues(model.parameters, values, { source: "The model to export" });
  // An output may be a weight itself, and the two need different names.
  const ops = graphOps(graph, ({ name }) => STORAGE[storage](graph, WEIGHTS + name, checked[name]));
  const inputs = Object.entries(sample).map(([name, array]): [string, Value] => [
    name,
    { name: graph.input(name, array) },
  ]);
  const outputs = model.forward(ops, Object.fromEntries(inputs));
  return graph.finish(Object.fromEntries(model.served.map((name) => [name, channelsLast(graph, outputs[name])])));
}
