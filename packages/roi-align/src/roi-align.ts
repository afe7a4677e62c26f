import { fused, type Operation } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { type RoiAlignOptions, resolveOptions, samplingMatrix } from "./sampling-matrix.ts";

/**
 * Pools each box to a fixed size by bilinear sampling (He et al., Mask R-CNN). Differentiable in `features`.
 *
 * @param features `[images, height, width, channels]`
 * @param boxes `[boxes, 4]`, as `x0, y0, x1, y1`
 * @param images `[boxes]`: the image that each box lies in
 * @returns `[boxes, outputHeight, outputWidth, channels]`, owned by the caller
 */
export function roiAlign(
  features: tf.Tensor4D,
  boxes: tf.Tensor2D,
  images: tf.Tensor1D,
  options: RoiAlignOptions,
): tf.Tensor4D {
  if (!tf.util.arraysEqual(boxes.shape, [images.size, 4])) {
    throw new RangeError(`boxes must be [${images.size}, 4] to go with the image indices, not [${boxes.shape}]`);
  }
  const { rows, columns } = resolveOptions(options);
  const channels = features.shape[3];
  const matrix = samplingMatrix(boxes.dataSync(), images.dataSync(), features.shape, options);
  return tf.tidy(() => {
    const bins = fused().sparseMatMul(matrix, tf.reshape(features, [-1, channels]));
    return tf.reshape<tf.Rank.R4>(bins, [images.size, rows, columns, channels]);
  });
}

/** `roiAlign` for a network written on `@kie/nn`: `ops.apply(roiAlignOperation, [features, boxes, images], options)`. */
export const roiAlignOperation: Operation<RoiAlignOptions> = {
  name: "RoiAlign",
  run: ([features, boxes, images], options) =>
    roiAlign(features as tf.Tensor4D, boxes as tf.Tensor2D, images as tf.Tensor1D, options),
};
