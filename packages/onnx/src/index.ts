export { type ExportOptions, exportGraph } from "./export-graph.ts";
