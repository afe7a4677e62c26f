import type { NamedArrays, ShapedArray, TaggedDocument } from "@kie/document";
import { alternativeTargets } from "./alternatives.ts";
import type { ClassWeights } from "./class-weights.ts";
import type { Design } from "./codec.ts";
import { encodePages } from "./encode.ts";
import { canvasFor, type Frame, fillBox, framePage } from "./frame.ts";
import { pixelTargets } from "./pixel-targets.ts";
import { type LabelledPage, labelPages, UNCERTAIN, type WordLabel } from "./word-labels.ts";

/** A pixel's code is 0 on the background, and otherwise its word's label plus this. */
const CODE_OFFSET = 1 - UNCERTAIN;

/** `[rows, classes]`: 1 where a class may be the true one. */
function allowedClasses(rows: number[][], classes: number): ShapedArray {
  const data = new Float32Array(rows.length * classes);
  for (const [row, allowed] of rows.entries()) for (const kind of allowed) data[row * classes + kind] = 1;
  return { data, shape: [rows.length, classes] };
}

function linearTargets(labels: WordLabel[], weights: ClassWeights): NamedArrays {
  const weigh = (weightOf: (label: number) => number): ShapedArray => ({
    data: Float32Array.from(labels, ({ label }) => weightOf(Math.max(0, label)) / labels.length),
    shape: [labels.length],
  });
  return {
    tagWeights: weigh((label) => weights.wordLabel[label]),
    kinds: allowedClasses(
      labels.map(({ label }) => (label === UNCERTAIN ? [0, 1] : [Math.sign(label)])),
      2,
    ),
    kindWeights: weigh((label) => weights.wordKind[Math.sign(label)]),
  };
}

function crfTargets(pages: LabelledPage[]): NamedArrays {
  const lengths = Int32Array.from(pages, ({ labels }) => labels.length);
  const steps = Math.max(...lengths);
  const words = new Int32Array(pages.length * steps);
  let word = 0;
  for (const [page, length] of lengths.entries())
    for (let step = 0; step < length; step++) words[page * steps + step] = word++;
  return {
    sequences: { data: words, shape: [pages.length, steps] },
    lengths: { data: lengths, shape: [pages.length] },
  };
}

function segmentationTargets(pages: LabelledPage[], frames: Frame[], weights: ClassWeights): NamedArrays {
  const canvas = canvasFor(frames);
  const size = canvas.width * canvas.height;
  const codes = new Int16Array(pages.length * size);
  pages.forEach(({ labels }, page) => {
    const own = codes.subarray(page * size, (page + 1) * size);
    for (const [word, box] of frames[page].boxes.entries())
      fillBox(own, canvas.width, box, labels[word].label + CODE_OFFSET);
  });
  const labels = [...weights.pixelLabel.keys()];
  return {
    pixelKinds: pixelTargets(
      codes,
      canvas,
      [0, UNCERTAIN, ...labels.map((label) => 1 + Math.sign(label))],
      weights.pixelKind,
    ),
    pixelLabels: pixelTargets(codes, canvas, [0, UNCERTAIN, ...labels], weights.pixelLabel),
  };
}

export function trainingBatch(
  examples: readonly TaggedDocument[],
  design: Design,
  weights: ClassWeights,
  random?: () => number,
): { inputs: NamedArrays; targets: NamedArrays } {
  const { settings, tokenizer, tags } = design;
  const { image, augmentation } = settings;
  const happens = (probability: number): boolean => random !== undefined && random() < probability;
  const size = random ? image.trainingSizes[Math.floor(random() * image.trainingSizes.length)] : image.size;
  const labelled = examples.flatMap((example) => labelPages(example, design));
  const pages = labelled.map(({ page }) => (happens(augmentation.images) ? { ...page, image: undefined } : page));
  const frames = pages.map((page) => framePage(page, image, size));
  const tokenize = (word: string): number[] =>
    happens(augmentation.words) ? [tokenizer.unknown] : tokenizer.tokenize(word);
  const labels = labelled.flatMap((page) => page.labels);
  return {
    inputs: encodePages(pages, frames, settings, { ...tokenizer, tokenize }),
    targets: {
      tags: allowedClasses(
        labels.map((label) => label.tags),
        tags.count,
      ),
      alternatives: alternativeTargets(labelled),
      ...(design.crf ? crfTargets(labelled) : linearTargets(labels, weights)),
      ...segmentationTargets(labelled, frames, weights),
    },
  };
}
