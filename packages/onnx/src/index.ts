export { type ExportOptions, exportGraph } from "./export-graph.ts";
export { readWeights } from "./read-weights.ts";
