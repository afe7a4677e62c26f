import type { Box } from "@kie/document";
import { createParameters, type Training, tensorOps, toTensor, toTensors, Weights } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { encodeWindows, type WindowOptions } from "./encode-windows.ts";
import { type GridOptions, gridCells } from "./grid-cells.ts";
import { loadEncoderConfig, loadEncoderValues, loadTokenizerFiles } from "./load-encoder.ts";
import { textEncoder } from "./text-encoder.ts";
import { createWordTokenizer } from "./word-tokenizer.ts";
import { paintGrid, poolWords } from "./words.ts";

/** A pretrained encoder for use on plain tensors. Both methods are differentiable in `weights`. */
export interface WordEncoder {
  /** Train these, and dispose of them when done. */
  weights: Weights;
  /** @returns `[words, width]`, owned by the caller */
  embed(words: readonly string[], options?: WindowOptions & { training?: Training }): tf.Tensor2D;
  /** @returns the BERTgrid of those vectors, `[height, width, channels]`, owned by the caller */
  paint(vectors: tf.Tensor2D, boxes: Box[], options: GridOptions): tf.Tensor3D;
}

/** @param source a folder, or a Hugging Face name that may end in `@revision` */
export async function loadWordEncoder(source: string): Promise<WordEncoder> {
  const config = await loadEncoderConfig(source);
  const tokenizer = createWordTokenizer(await loadTokenizerFiles(source));
  const parameters = createParameters();
  const encoder = textEncoder(parameters, config);
  const weights = new Weights(parameters.all, { values: await loadEncoderValues(source, config) });
  return {
    weights,
    embed: (words, options = {}) =>
      tf.tidy(() => {
        if (words.length === 0) return tf.zeros([0, config.hidden_size]);
        const ops = tensorOps(weights, options.training);
        const windows = toTensors(encodeWindows([words.map(tokenizer.tokenize)], tokenizer, config, options));
        return poolWords(ops, encoder(ops, windows), windows, config.hidden_size);
      }) as tf.Tensor2D,
    paint: (vectors, boxes, options) =>
      tf.tidy(() => tf.squeeze(paintGrid(tensorOps(weights), vectors, toTensor(gridCells([boxes], options))), [0])),
  };
}
