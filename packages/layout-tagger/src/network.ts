import { denseLayer, layerNormLayer, type Ops, type Parameters } from "@kie/nn";
import { spellingLayer, surroundingsLayer } from "@kie/tagging";
import type { Design } from "./codec.ts";
import { featureWidth, type Inputs } from "./encode.ts";
import { AFFIXES } from "./encode-affixes.ts";
import { NORM_EPSILON, rotaryBlock } from "./rotary-block.ts";

/** @returns `emissions`, `[words, fields × 3]`: each field's own scores for outside, beginning and inside */
export function network(
  parameters: Parameters,
  { settings, tags }: Design,
): <T>(ops: Ops<T>, inputs: Inputs<T>) => Record<string, T> {
  const { spellings, affixes, blocks, surroundings } = settings;
  const width = blocks.heads * blocks.headWidth;
  // The tables stand for a text encoder, and so have its learning rate: a rare row is updated too seldom for the rest's.
  const text = parameters.scope("text");
  const spell = spellingLayer(text.scope("spellings"), spellings.rows, spellings.width);
  const affixTable = text.scope("affixes").declare("weight", [affixes.rows, affixes.width], { constant: 0 });
  const described = spellings.width + AFFIXES * affixes.width + featureWidth(settings);
  const input = denseLayer(parameters.scope("input"), described, width);
  const norm = (name: string) => layerNormLayer(parameters.scope(name), width, NORM_EPSILON);
  const [inputNorm, outputNorm] = [norm("inputNorm"), norm("outputNorm")];
  const layers = Array.from({ length: blocks.count }, (_, index) => ({
    mixNeighbours:
      index < surroundings.count &&
      surroundingsLayer(parameters.scope(`surroundings.${index}`), width, surroundings.message),
    block: rotaryBlock(parameters.scope(`blocks.${index}`), settings),
  }));
  const emit = denseLayer(parameters.scope("emissions"), width, tags.names.length);

  return <T>(ops: Ops<T>, inputs: Inputs<T>) => {
    const parts = [
      spell(ops, inputs),
      ops.rows(ops.gather(ops.weight(affixTable), inputs.affixes), AFFIXES * affixes.width),
      ops.dropout(inputs.features, settings.augmentation.features),
    ];
    const [cosines, sines] = [inputs.cosines, inputs.sines].map((one) => ops.concat(Array<T>(blocks.heads).fill(one)));
    let words = inputNorm(ops, input(ops, ops.concat(parts)));
    for (const { mixNeighbours, block } of layers) {
      words = block(ops, mixNeighbours ? mixNeighbours(ops, words, inputs) : words, { ...inputs, cosines, sines });
    }
    return { emissions: emit(ops, outputNorm(ops, words)) };
  };
}
