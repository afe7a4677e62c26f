import { denseLayer, type Ops, type Parameters } from "@kie/nn";
import type { Spellings } from "./encode-spellings.ts";
import { NEAR_PHRASES, SETS, type Surroundings } from "./encode-surroundings.ts";

/** A vector for each word, `[words, width]`. Rows start at zero, so a spelling that was never seen says nothing. */
export function spellingLayer(
  parameters: Parameters,
  rows: number,
  width: number,
): <T>(ops: Ops<T>, inputs: Spellings<T>) => T {
  const table = parameters.declare("weight", [rows, width], { constant: 0 });
  return (ops, { spellingRows, spellingWords, spellingSizes }) =>
    ops.segmentMean(ops.gather(ops.weight(table), spellingRows), spellingWords, spellingSizes);
}

/**
 * Adds to each word, `[words, width]`, what stands around it: the words and phrases on each side, its row's and
 * column's headings, its block and its repeats. Each has weights of its own, and the cost is linear in the words.
 *
 * @param message the width of what one word tells the others
 */
export function surroundingsLayer(
  parameters: Parameters,
  width: number,
  message: number,
): <T>(ops: Ops<T>, words: T, inputs: Surroundings<T>) => T {
  const speak = denseLayer(parameters.scope("message"), width, message);
  const fromWords = denseLayer(parameters.scope("words"), 4 * message, width);
  const fromSets = SETS.map((name) =>
    denseLayer(parameters.scope(name), (name === "phrases" ? NEAR_PHRASES : 1) * message, width, { bias: false }),
  );
  return (ops, words, inputs) => {
    const around = (rows: typeof words, links: typeof words, count: number) =>
      ops.rows(ops.gather(ops.prependZeros(rows), links), count * message);
    const messages = ops.gelu(speak(ops, words));
    return SETS.reduce(
      (sum, name, index) => {
        const means = ops.segmentMean(messages, inputs[name], inputs[`${name}Sizes`]);
        const heard = name === "phrases" ? around(means, inputs.nearPhrases, NEAR_PHRASES) : means;
        return ops.add(sum, ops.gather(fromSets[index](ops, heard), inputs[name]));
      },
      ops.add(words, fromWords(ops, around(messages, inputs.nearWords, 4))),
    );
  };
}
