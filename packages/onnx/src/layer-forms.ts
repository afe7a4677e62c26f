import { type RoiAlignOptions, resolveOptions } from "@kie/roi-align";
import { type GraphBuilder, INT64 } from "./graph-builder.ts";
import { channelsFirst, type Value } from "./value.ts";

function roiAlign(graph: GraphBuilder, [features, boxes, images]: Value[], options: unknown): Value {
  const { rows, columns, spatialScale, samplingRatio, aligned } = resolveOptions(options as RoiAlignOptions);
  const inputs = [channelsFirst(graph, features), boxes.name, graph.node("Cast", [images.name], { to: INT64 })];
  const name = graph.node("RoiAlign", inputs, {
    output_height: rows,
    output_width: columns,
    spatial_scale: { float: spatialScale },
    sampling_ratio: samplingRatio,
    coordinate_transformation_mode: aligned ? "half_pixel" : "output_half_pixel",
  });
  return { name, channelsFirst: true };
}

/** The ONNX forms of the operations that layer packages define, by name. */
export const LAYER_FORMS: Record<string, typeof roiAlign | undefined> = { RoiAlign: roiAlign };
