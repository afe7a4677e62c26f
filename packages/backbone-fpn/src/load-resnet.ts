import type { NamedArrays, ShapedArray } from "@kie/document";
import { createParameters, selectValues, toArray, toTensor } from "@kie/nn";
import { pretrainedFile, readSafetensors } from "@kie/nn/node";
import * as tf from "@tensorflow/tfjs";
import { type ResNetShape, resNet } from "./resnet.ts";

/** From PyTorch's `[outputs, inputs, height, width]` to `[height, width, inputs, outputs]`. */
export function fromTorchKernel(kernel: ShapedArray): ShapedArray {
  const transposed = tf.tidy(() => tf.transpose(toTensor(kernel), [2, 3, 1, 0]));
  const array = toArray(transposed);
  transposed.dispose();
  return array;
}

/**
 * Reads timm's weights for a ResNet of this shape.
 *
 * @param source a folder with `model.safetensors`, or a Hugging Face name such as `timm/resnet18.a1_in1k`
 * @param prefix goes before each name: `"resnet."` for `backbone`
 */
export async function loadResNet(source: string, shape: ResNetShape, prefix = ""): Promise<NamedArrays> {
  const { arrays } = await readSafetensors(await pretrainedFile(source, "model.safetensors"));
  const parameters = createParameters();
  resNet(parameters, shape);
  const converted = Object.entries(arrays).map(([name, array]) => [
    name,
    array.shape.length === 4 ? fromTorchKernel(array) : array,
  ]);
  return selectValues(parameters.all, Object.fromEntries(converted), { source, prefix });
}
