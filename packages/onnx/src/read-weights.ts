import type { NamedArrays } from "@kie/document";
import proto from "onnx-proto";
import { FLOAT } from "./graph-builder.ts";
import { SCALE, WEIGHTS } from "./store-weight.ts";

/** The weights of a graph that `exportGraph` wrote, as floats under their parameters' names. */
export function readWeights(graph: Uint8Array): NamedArrays {
  const stored = new Map(
    proto.onnx.ModelProto.decode(graph).graph?.initializer?.map((some) => [some.name ?? "", some]),
  );
  const bytesOf = (name: string): ArrayBuffer => new Uint8Array(stored.get(name)?.rawData ?? []).buffer;
  const weights: NamedArrays = {};
  for (const [name, { dims, dataType }] of stored) {
    if (!name.startsWith(WEIGHTS) || name.endsWith(SCALE)) continue;
    const shape = (dims ?? []).map(Number);
    const [scales, width] = [new Float32Array(bytesOf(name + SCALE)), shape[shape.length - 1]];
    const data =
      dataType === FLOAT
        ? new Float32Array(bytesOf(name))
        : new Float32Array(new Int8Array(bytesOf(name))).map((level, at) => level * scales[Math.floor(at / width)]);
    weights[name.slice(WEIGHTS.length)] = { data, shape };
  }
  return weights;
}
