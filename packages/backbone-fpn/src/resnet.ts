import { batchNormLayer, convLayer, type Layer, type Ops, type Parameters, relu, sequence } from "@kie/nn";

/** The basic blocks and the channels of the four stages, at strides 4, 8, 16 and 32. */
export interface ResNetShape {
  blocks: number[];
  widths: number[];
}

export const RESNET_18: ResNetShape = { blocks: [2, 2, 2, 2], widths: [64, 128, 256, 512] };
export const RESNET_34: ResNetShape = { blocks: [3, 4, 6, 3], widths: [64, 128, 256, 512] };

/**
 * @param image `[images, height, width, 3]`, normalised
 * @param fuse replaces the feature map after the first block at stride 8
 * @returns each stage's output
 */
export type ResNet = <T>(ops: Ops<T>, image: T, fuse?: (x: T) => T) => T[];

function basicBlock(parameters: Parameters, inputs: number, outputs: number, stride: number): Layer {
  const body = sequence(
    convLayer(parameters.scope("conv1"), inputs, outputs, 3, stride),
    batchNormLayer(parameters.scope("bn1"), outputs),
    relu,
    convLayer(parameters.scope("conv2"), outputs, outputs, 3),
    batchNormLayer(parameters.scope("bn2"), outputs),
  );
  const shortcut =
    stride === 1
      ? sequence()
      : sequence(
          convLayer(parameters.scope("downsample.0"), inputs, outputs, 1, stride),
          batchNormLayer(parameters.scope("downsample.1"), outputs),
        );
  return (ops, x) => ops.relu(ops.add(body(ops, x), shortcut(ops, x)));
}

/** A ResNet without its classifier. Parameters are named as in timm and torchvision. */
export function resNet(parameters: Parameters, { blocks, widths }: ResNetShape): ResNet {
  const stem = sequence(
    convLayer(parameters.scope("conv1"), 3, widths[0], 7, 2),
    batchNormLayer(parameters.scope("bn1"), widths[0]),
    relu,
  );
  const stages = blocks.map((count, stage) =>
    Array.from({ length: count }, (_, block) => {
      const narrows = stage > 0 && block === 0;
      const scope = parameters.scope(`layer${stage + 1}.${block}`);
      return basicBlock(scope, widths[narrows ? stage - 1 : stage], widths[stage], narrows ? 2 : 1);
    }),
  );
  return (ops, image, fuse) => {
    let x = ops.maxPool(stem(ops, image));
    return stages.map((layers, stage) => {
      for (const [index, block] of layers.entries()) {
        x = block(ops, x);
        if (fuse && stage === 1 && index === 0) x = fuse(x);
      }
      return x;
    });
  };
}
