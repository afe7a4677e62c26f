import { paintGrid, poolWords, textEncoder, transformerBlock } from "@kie/bertgrid";
import { denseLayer, type Ops, type Parameters } from "@kie/nn";
import { spellingLayer, surroundingsLayer } from "@kie/tagging";
import { featureCount } from "@kie/word-features";
import type { Design } from "./codec.ts";
import type { Inputs } from "./encode.ts";
import type { Settings } from "./settings.ts";

/**
 * The word, context and feature vectors go through one projection into the encoder. It starts as the identity on the
 * word's own embedding, so the pretrained encoder begins with the inputs that it knows. The pattern and the features
 * also go round the encoder.
 *
 * @returns `[words, the blocks' width]`
 */
function wordVectors(parameters: Parameters, settings: Settings): <T>(ops: Ops<T>, inputs: Inputs<T>) => T {
  const width = settings.encoder.hidden_size;
  const features = featureCount(settings.features);
  const hasContext = settings.context.length > 0;
  const encoder = textEncoder(parameters.scope("text"), settings.encoder, settings);
  const spell = settings.spellings > 0 && spellingLayer(parameters.scope("spellings"), settings.spellings, width);
  const own = features + (spell ? width : 0);
  const input = denseLayer(parameters.scope("input"), (hasContext ? 2 : 1) * width + own, width, {
    initial: { constant: 0 },
  });
  const output = denseLayer(parameters.scope("output"), width + own, settings.blocks.width);

  return <T>(ops: Ops<T>, inputs: Inputs<T>): T => {
    const described = [
      ...(spell ? [spell(ops, inputs)] : []),
      ...(features > 0 ? [ops.dropout(inputs.features, settings.augmentation.features)] : []),
    ];
    const extra = (tokens: T): T => {
      const words = poolWords(ops, tokens, inputs, width);
      const context = hasContext
        ? [ops.segmentMean(paintGrid(ops, words, inputs.contexts), inputs.contextOwners, inputs.contextSizes)]
        : [];
      return paintGrid(ops, input(ops, ops.concat([words, ...context, ...described])), inputs.slotWords);
    };
    return output(ops, ops.concat([poolWords(ops, encoder(ops, inputs, extra), inputs, width), ...described]));
  };
}

/** @returns `emissions`, `[words, chains × tags]`, and `transitions`, `[tags, tags]`, which all chains share */
export function network(
  parameters: Parameters,
  { settings, tags }: Design,
): <T>(ops: Ops<T>, inputs: Inputs<T>) => Record<string, T> {
  const { count, width, heads, inner } = settings.blocks;
  const embed = wordVectors(parameters, settings);
  const blocks = Array.from({ length: count }, (_, index) => ({
    hear:
      settings.surroundings > 0 &&
      surroundingsLayer(parameters.scope(`surroundings.${index}`), width, settings.surroundings),
    block: transformerBlock(parameters.scope(`blocks.${index}`), {
      ...settings.encoder,
      hidden_size: width,
      num_attention_heads: heads,
      intermediate_size: inner,
      hidden_dropout_prob: settings.dropout,
    }),
  }));
  const emit = denseLayer(parameters.scope("emissions"), width, tags.names.length);
  const transitions = parameters.declare("transitions", [tags.count, tags.count], { constant: 0 });

  return (ops, inputs) => {
    let words = embed(ops, inputs);
    for (const { hear, block } of blocks) {
      const windows = paintGrid(ops, hear ? hear(ops, words, inputs) : words, inputs.blockWords);
      words = ops.gather(ops.rows(block(ops, windows, inputs.blockBias), width), inputs.blockSlots);
    }
    return { emissions: emit(ops, words), transitions: ops.weight(transitions) };
  };
}
