import { denseLayer, layerNormLayer, type Ops, type Parameters } from "@kie/nn";
import type { WordPacking } from "./encode-packing.ts";
import type { Rotations } from "./encode-rotations.ts";
import type { Settings } from "./settings.ts";

export const NORM_EPSILON = 1e-5;

/**
 * A transformer block over `[words, width]` that normalises before each half, and so trains from random weights.
 * Its `cosines` and `sines` are repeated for each head.
 */
export function rotaryBlock(
  parameters: Parameters,
  { blocks: { heads, headWidth, inner }, dropout }: Settings,
): <T>(ops: Ops<T>, x: T, places: Rotations<T> & WordPacking<T>) => T {
  const width = heads * headWidth;
  const dense = (name: string, inputs: number, outputs: number) => denseLayer(parameters.scope(name), inputs, outputs);
  const [query, key, value, mix] = ["query", "key", "value", "mix"].map((name) => dense(name, width, width));
  const [widen, narrow] = [dense("widen", width, inner), dense("narrow", inner, width)];
  const [attentionNorm, denseNorm] = ["attentionNorm", "denseNorm"].map((name) =>
    layerNormLayer(parameters.scope(name), width, NORM_EPSILON),
  );
  return (ops, x, { cosines, sines, otherHalves, attentionBias, rowSlots, slotRows }) => {
    const rotate = (vectors: typeof x): typeof x => {
      const swapped = ops.rows(ops.gather(ops.rows(vectors, headWidth / 2), otherHalves), width);
      return ops.add(ops.multiply(vectors, cosines), ops.multiply(swapped, sines));
    };
    const normed = attentionNorm(ops, x);
    const attended = ops.attention(
      rotate(query(ops, normed)),
      rotate(key(ops, normed)),
      value(ops, normed),
      attentionBias,
      {
        heads,
        width,
        dropout: 0,
        packing: { rowSlots, slotRows },
      },
    );
    const mixed = ops.add(x, ops.dropout(mix(ops, attended), dropout));
    return ops.add(mixed, ops.dropout(narrow(ops, ops.gelu(widen(ops, denseNorm(ops, mixed)))), dropout));
  };
}
