import type { GraphBuilder } from "./graph-builder.ts";

/**
 * A value in the graph. Networks think in channels-last feature maps and ONNX's convolutions in channels-first ones,
 * so a map stays `channelsFirst` until an operation needs it otherwise.
 */
export interface Value {
  name: string;
  channelsFirst?: boolean;
}

export function channelsFirst(graph: GraphBuilder, value: Value): string {
  return value.channelsFirst ? value.name : graph.node("Transpose", [value.name], { perm: [0, 3, 1, 2] });
}

export function channelsLast(graph: GraphBuilder, value: Value): string {
  return value.channelsFirst ? graph.node("Transpose", [value.name], { perm: [0, 2, 3, 1] }) : value.name;
}
