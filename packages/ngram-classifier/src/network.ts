import { denseLayer, type Layer, lstmLayer, type Ops, type Parameters, relu, sequence } from "@kie/nn";
import { type ContextName, featureCount } from "@kie/word-features";
import { isSequence, LENGTHS } from "./encode.ts";
import { CHARACTER_ROWS, KERNEL } from "./encode-words.ts";
import type { Settings } from "./settings.ts";

type Part = <T>(ops: Ops<T>, inputs: Record<string, T>) => T;

/** A convolution over each word's characters and its pattern's, pooled to `[texts, filters]`. */
function characterCnn(parameters: Parameters, { embedding, filters }: Settings["characters"]): Part {
  const table = parameters.declare("characters", [CHARACTER_ROWS, embedding], { uniform: 1 });
  const taps = ["text", "pattern"].flatMap((name) => Array.from({ length: KERNEL }, (_, tap) => `${name}${tap}`));
  const filter = denseLayer(parameters.scope("filter"), taps.length * embedding, filters);
  return (ops, inputs) =>
    ops.relu(ops.max(filter(ops, ops.concat(taps.map((tap) => ops.gather(ops.weight(table), inputs[tap]))))));
}

/** The words on one side of each end, from `[1 + texts, filters]`: a BiLSTM's last states, or the one word's vector. */
function contextEncoder(
  parameters: Parameters,
  name: ContextName,
  { characters: { filters }, lstm: { units } }: Settings,
): { width: number; read: <T>(ops: Ops<T>, words: T, inputs: Record<string, T>) => T } {
  if (!isSequence(name)) {
    return { width: filters, read: (ops, words, inputs) => ops.rows(ops.gather(words, inputs[name]), filters) };
  }
  const directions = [name, `${name}Reversed`].map((input) => ({
    input,
    lstm: lstmLayer(parameters.scope(input), filters, units),
  }));
  return {
    width: 2 * units,
    read: (ops, words, inputs) =>
      ops.concat(
        directions.map(({ input, lstm }) =>
          ops.gather(ops.rows(lstm(ops, ops.gather(words, inputs[input])), units), inputs.finalSlots),
        ),
      ),
  };
}

/** @returns each n-gram's scores, `[n-grams, classes]` */
export function network(parameters: Parameters, settings: Settings, classes: number): Part {
  const { hidden, dropout } = settings;
  const features = featureCount(settings.features);
  const cnn = characterCnn(parameters.scope("cnn"), settings.characters);
  const contexts = settings.context.map((name) => ({
    end: name === "right" ? "lastEnd" : "firstEnd",
    ...contextEncoder(parameters.scope("context"), name, settings),
  }));
  const combined = contexts.reduce(
    (sum, { width }) => sum + width,
    3 * settings.characters.filters + 2 * features + LENGTHS,
  );
  const drop: Layer = (ops, x) => ops.dropout(x, dropout);
  const combine = sequence(
    ...hidden.flatMap((width, index) => [
      denseLayer(parameters.scope(`combiner.${index}`), hidden[index - 1] ?? combined, width),
      relu,
      drop,
    ]),
    denseLayer(parameters.scope("emissions"), hidden[hidden.length - 1], classes),
  );

  return (ops, inputs) => {
    const words = cnn(ops, inputs);
    const padded = ops.prependZeros(words);
    return combine(
      ops,
      ops.concat([
        ops.segmentMean(ops.gather(words, inputs.members), inputs.owners, inputs.sizes),
        ...[inputs.first, inputs.last].map((text) => ops.gather(words, text)),
        ...contexts.map(({ end, read }) => ops.gather(read(ops, padded, inputs), inputs[end])),
        ...(features > 0 ? [inputs.firstEnd, inputs.lastEnd].map((end) => ops.gather(inputs.features, end)) : []),
        inputs.lengths,
      ]),
    );
  };
}
