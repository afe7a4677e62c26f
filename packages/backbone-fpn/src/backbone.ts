import { denseLayer, fanIn, type Ops, type Parameters } from "@kie/nn";
import { fusedPyramid } from "./fused-pyramid.ts";
import { type ResNetShape, resNet } from "./resnet.ts";

export interface BackboneShape {
  resnet: ResNetShape;
  /** Channels of every pyramid level and of P_fuse. */
  pyramid: number;
  /** Channels of the grid that is fused in. */
  grid: number;
}

/**
 * @param image `[images, height, width, 3]`, normalised, with sides that are multiples of 32
 * @param grid gives the grid, `[images, height / 8, width / 8, channels]`, with `project` applied to its channels.
 *   `project` is linear, so a grid painted from a few vectors can project those first, which is far cheaper.
 * @returns P_fuse, `[images, height / 4, width / 4, pyramid]`
 */
export type Backbone = <T>(ops: Ops<T>, image: T, grid: (project: (x: T) => T) => T) => T;

/** ResNet-FPN with early fusion: a 1×1 convolution over the feature map and the grid, here as its two halves. */
export function backbone(parameters: Parameters, shape: BackboneShape): Backbone {
  const width = shape.resnet.widths[1];
  const initial = fanIn(width + shape.grid);
  const stages = resNet(parameters.scope("resnet"), shape.resnet);
  const fromImage = denseLayer(parameters.scope("early.image"), width, width, { initial });
  const fromGrid = denseLayer(parameters.scope("early.grid"), shape.grid, width, { initial, bias: false });
  const pyramid = fusedPyramid(parameters, shape.resnet.widths, shape.pyramid);
  return (ops, image, grid) => {
    const painted = grid((x) => fromGrid(ops, x));
    return pyramid(
      ops,
      stages(ops, image, (x) => ops.add(fromImage(ops, x), painted)),
    );
  };
}
