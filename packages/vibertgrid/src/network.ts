import { backbone } from "@kie/backbone-fpn";
import { paintGrid, poolWords, textEncoder } from "@kie/bertgrid";
import {
  batchNormLayer,
  convLayer,
  denseLayer,
  type Layer,
  lstmLayer,
  type Ops,
  type Parameters,
  relu,
  sequence,
} from "@kie/nn";
import { roiAlignOperation } from "@kie/roi-align";
import { featureCount } from "@kie/word-features";
import type { Design } from "./codec.ts";
import type { Inputs } from "./encode.ts";
import type { Order } from "./encode-order.ts";

const ROI_SIZE = 7;
/** Of P_fuse. */
export const FEATURE_STRIDE = 4;

/** Scopes of the pretrained parts. */
export const TEXT_SCOPE = "text.";
export const RESNET_SCOPE = "resnet.";

/**
 * @returns `emissions` `[words, tags]`; with a CRF, `transitions` `[tags, tags]`; and, for the loss,
 *   `featureMap` (P_fuse) and `fusedWords` `[words, fused]`
 */
export type Network = <T>(ops: Ops<T>, inputs: Inputs<T>) => Record<string, T>;

/** Two of 3×3 convolution, batch norm and ReLU. */
export function convBlock(parameters: Parameters, channels: number): Layer {
  return sequence(
    ...[1, 2].flatMap((index) => [
      convLayer(parameters.scope(`conv${index}`), channels, channels, 3),
      batchNormLayer(parameters.scope(`bn${index}`), channels),
      relu,
    ]),
  );
}

function biLstm(
  parameters: Parameters,
  inputs: number,
  units: number,
): <T>(ops: Ops<T>, words: T, order: Order<T>) => T {
  const directions = (["forward", "backward"] as const).map((name) => ({
    name,
    lstm: lstmLayer(parameters.scope(name), inputs, units),
  }));
  return (ops, words, order) =>
    ops.concat(
      directions.map(({ name, lstm }) => {
        const states = lstm(ops, ops.gather(words, order[`${name}Words`]));
        return ops.gather(ops.rows(states, units), order[`${name}Slots`]);
      }),
    );
}

/** A vector for each word. Features reach the tokens through a layer that starts at zero, to spare a pretrained encoder. */
function wordVectors(parameters: Parameters, { settings }: Design): <T>(ops: Ops<T>, inputs: Inputs<T>) => T {
  const width = settings.encoder.hidden_size;
  const encoder = textEncoder(parameters.scope("text"), settings.encoder, settings);
  const features = featureCount(settings.features);
  if (features === 0) return (ops, inputs) => poolWords(ops, encoder(ops, inputs), inputs, width);

  const toTokens = denseLayer(parameters.scope("features.tokens"), features, width, { initial: { constant: 0 } });
  const toWords = denseLayer(parameters.scope("features.words"), features, width);
  return (ops, inputs) => {
    const extra = paintGrid(ops, toTokens(ops, inputs.features), inputs.slotWords);
    return ops.add(poolWords(ops, encoder(ops, inputs, extra), inputs, width), toWords(ops, inputs.features));
  };
}

export function network(parameters: Parameters, design: Design): Network {
  const { settings, tags, crf } = design;
  const { pyramid, fused } = settings;
  const text = settings.encoder.hidden_size;
  const cropWidth = ROI_SIZE * ROI_SIZE * pyramid;
  const roiOptions = { outputSize: ROI_SIZE, spatialScale: 1 / FEATURE_STRIDE, samplingRatio: settings.roiSamples };

  const embed = wordVectors(parameters, design);
  const fuseEarly = backbone(parameters, { resnet: settings.resnet, pyramid, grid: text });
  const cropBlock = convBlock(parameters.scope("roi"), pyramid);
  const cropVector = denseLayer(parameters.scope("roi.dense"), cropWidth, fused);
  const fuseLate = denseLayer(parameters.scope("late"), fused + text, fused);
  const context = crf ? biLstm(parameters.scope("lstm"), fused, settings.lstm) : undefined;
  const emit = denseLayer(parameters.scope("emissions"), crf ? 2 * settings.lstm : fused, tags.count);
  const transitions = crf ? parameters.declare("transitions", [tags.count, tags.count], { constant: 0 }) : undefined;

  return (ops, inputs) => {
    const words = embed(ops, inputs);
    const featureMap = fuseEarly(ops, inputs.image, (project) => paintGrid(ops, project(words), inputs.cells));
    const crops = ops.apply(roiAlignOperation, [featureMap, inputs.boxes, inputs.wordPages], roiOptions);
    const seen = cropVector(ops, ops.rows(cropBlock(ops, crops), cropWidth));
    const fusedWords = ops.dropout(fuseLate(ops, ops.concat([seen, words])), settings.dropout);
    const emissions = emit(ops, context ? context(ops, fusedWords, inputs) : fusedWords);
    return { emissions, featureMap, fusedWords, ...(transitions && { transitions: ops.weight(transitions) }) };
  };
}
