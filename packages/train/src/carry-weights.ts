import { KieError, type NamedArrays, type ShapedArray } from "@kie/document";
import type { Model } from "@kie/nn";

/** A new tag starts this far below the least likely old one, so that it disturbs nothing until it is learnt. */
const NEW_TAG_BIAS = -2;

/**
 * A trained model's weights for a model that may have more tags. Each old tag keeps its weights, wherever it now stands.
 * The heads that exist only to train are not in a model's graph, and start anew.
 */
export function carryWeights(stored: NamedArrays, oldTags: readonly string[], model: Model): NamedArrays {
  const sources = model.tags.map((tag) => oldTags.indexOf(tag));
  const carried: NamedArrays = {};
  for (const { name, shape } of model.parameters) {
    const old = stored[name];
    if (!old) continue;
    const grown = shape.map((size, axis) => size !== old.shape[axis]);
    if (shape.some((size, axis) => grown[axis] && (size !== sources.length || old.shape[axis] !== oldTags.length))) {
      throw new KieError(
        "damaged-model",
        `The model's graph has ${name} as [${old.shape}], but its settings need [${shape}].`,
      );
    }
    carried[name] = grown.includes(true) ? grow(old, shape, grown, sources) : old;
  }
  return carried;
}

function grow(old: ShapedArray, shape: number[], grown: boolean[], sources: number[]): ShapedArray {
  const [rows, columns = 1] = shape;
  const oldColumns = old.shape[1] ?? 1;
  const data = new Float32Array(rows * columns).fill(shape.length === 1 ? Math.min(...old.data) + NEW_TAG_BIAS : 0);
  for (let row = 0; row < rows; row++) {
    for (let column = 0; column < columns; column++) {
      const [from, at] = [grown[0] ? sources[row] : row, grown[1] ? sources[column] : column];
      if (from >= 0 && at >= 0) data[row * columns + column] = old.data[from * oldColumns + at];
    }
  }
  return { data, shape };
}
