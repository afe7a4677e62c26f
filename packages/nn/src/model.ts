import type { Codec, NamedArrays, TaggedDocument } from "@kie/document";
import type { Scalar, Tensor } from "@tensorflow/tfjs";
import type { Ops } from "./ops.ts";
import type { Parameter } from "./parameters.ts";
import type { NamedTensors } from "./tensors.ts";

/** The five functions of a model: all that the trainer, the exporter and the extractor know of it. */
export interface Model extends Codec {
  parameters: readonly Parameter[];
  /** The outputs that `decode` reads. The others serve `loss` alone, and are left out of an exported graph. */
  served: readonly string[];
  /** A name for each row of its last layer, `emissions`, such as `B-total`. Fine-tuning carries those rows by name. */
  tags: readonly string[];
  forward<T>(ops: Ops<T>, inputs: Record<string, T>): Record<string, T>;
  /**
   * One training batch: the network's inputs, and what `loss` compares its outputs with.
   *
   * @param random draws the augmentation; without it, the inputs are those of `encode`
   */
  targets(examples: readonly TaggedDocument[], random?: () => number): { inputs: NamedArrays; targets: NamedArrays };
  /** `ops` runs the heads that exist only to train. */
  loss(outputs: NamedTensors, targets: NamedArrays, ops: Ops<Tensor>): Scalar;
}
