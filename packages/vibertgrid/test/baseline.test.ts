import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { useTorch } from "@kie/backend-torch";
import { encodeWindows } from "@kie/bertgrid";
import { selectValues, tensorOps, toTensor, toTensors, Weights } from "@kie/nn";
import { readSafetensors } from "@kie/nn/node";
import * as tf from "@tensorflow/tfjs";
import { test } from "vitest";
import { createViBERTgrid, loadPreset, PRESETS } from "../src/index.ts";
import { pixelTargets } from "../src/pixel-targets.ts";
import { fromBaseline } from "./from-baseline.ts";

const BASELINE = join(import.meta.dirname, "../../../../shared/baseline");
const python = process.env.KIE_TORCH_PYTHON;
const fields = ["a", "b", "c", "d"];

async function runBaseline(preset, head) {
  const folder = await mkdtemp(join(tmpdir(), "kie-baseline-"));
  const out = join(folder, "dump.safetensors");
  try {
    await promisify(execFile)(python, [join(import.meta.dirname, "dump-baseline.py"), BASELINE, preset, head, out]);
    return await readSafetensors(out);
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Our own batch for the baseline's boxes and tags, with its random pixels, tokens and pixel labels put in. */
function batchOf(model, settings, arrays) {
  const { image, ids, pooling, boxes, cells, tags, pixel_tags } = Object.fromEntries(
    Object.entries(arrays).flatMap(([name, array]) => (name.startsWith("batch/") ? [[name.slice(6), array]] : [])),
  );
  const listed = (array) => tf.tidy(() => toTensor(array).arraySync());
  const [, , height, width] = image.shape;
  const words = listed(boxes).map((box) => ({ text: "a", box }));
  const { inputs, targets } = model.targets(
    listed(tags).map((row) => ({
      document: { pages: [{ width, height, words }] },
      spans: row.flatMap((tag, start) => (tag ? [{ field: fields[tag - 1], page: 0, start, end: start + 1 }] : [])),
      unlabelled: [],
    })),
  );
  const tokens = listed(ids).map((row) => listed(pooling).map((shares) => row.filter((_, token) => shares[token] > 0)));
  Object.assign(inputs, encodeWindows(tokens, { open: 101, close: 102 }, settings.encoder, settings.windows));
  inputs.image.data = tf.tidy(() => tf.transpose(toTensor(image), [0, 2, 3, 1]).dataSync());
  inputs.cells.data = Int32Array.from([...cells.data, ...cells.data.map((cell) => cell && cell + words.length)]);
  const pixels = Int16Array.from(pixel_tags.data);
  targets.pixelKinds = pixelTargets(pixels, { width, height }, [0, 1, 2, 0, 1], [1, 1, 1]);
  targets.pixelLabels = pixelTargets(pixels, { width, height }, [0, 1, 2, 3, 4], [1, 1, 1, 1, 1]);
  return { inputs, targets };
}

/** Relative norms of the difference: over all parameters, and in the part of the network where it is largest. */
function gradientErrors(gradients, expected) {
  const parts = {};
  for (const [{ name }, gradient] of gradients) {
    const [ours, theirs, [part]] = [gradient.dataSync(), expected[name].data, name.split(".")];
    parts[part] ??= { error: 0, norm: 0 };
    for (let index = 0; index < ours.length; index++) {
      parts[part].error += (ours[index] - theirs[index]) ** 2;
      parts[part].norm += theirs[index] ** 2;
    }
  }
  const sums = Object.values(parts);
  const total = (key) => sums.reduce((sum, part) => sum + part[key], 0);
  return {
    gradients: Math.sqrt(total("error") / total("norm")),
    worstPart: Math.max(...sums.map(({ error, norm }) => Math.sqrt(error / norm))),
  };
}

test.for([
  ["small", "linear"],
  ["small", "bilstm-crf"],
  ["paper", "linear"],
  ["paper", "bilstm-crf"],
])("%s, %s: the loss and gradients are PyTorch's", async ([preset, head], { expect, skip }) => {
  skip(!python, "KIE_TORCH_PYTHON must name a Python with torch, torchvision and transformers");
  skip(!existsSync(BASELINE), "the PyTorch baseline is not beside the repository");
  await useTorch({ device: "cpu", mixed: false });
  const { arrays, metadata } = await runBaseline(preset, head);
  const loaded = await loadPreset(PRESETS[preset]);
  const image = { ...loaded.settings.image, size: 96 };
  const settings = { ...loaded.settings, image, roiSamples: 2, lossPerWord: true };
  const method = head === "linear" ? "vibertgrid" : "vibertgrid-bilstm-crf";
  const model = createViBERTgrid({ method, settings, fields, tokenizer: loaded.tokenizer });
  const values = selectValues(model.parameters, fromBaseline(arrays, "weight"), { source: "The baseline" });
  const weights = new Weights(model.parameters, { values });
  const { inputs, targets } = batchOf(model, settings, arrays);
  const expected = fromBaseline(arrays, "gradient");
  const errorsWith = (ops) =>
    tf.tidy(() => {
      const { loss, gradients } = weights.gradients(() =>
        model.loss(model.forward(ops, toTensors(inputs)), targets, ops),
      );
      expect(gradients.size).toBe(model.parameters.filter(({ trainable }) => trainable).length);
      return { loss: Math.abs(loss / Number(metadata.loss) - 1), ...gradientErrors(gradients, expected) };
    });

  // Among a million ReLU inputs a few lie within rounding of zero. Where two float32 programs put one on different
  // sides, their gradients part by over 1e-3, whatever the code. So the strict comparison gives us PyTorch's side.
  const ops = tensorOps(weights, { seed: 0, dropout: false });
  const gates = { layers: 0, all: 0, differing: 0 };
  const relu = (x) => {
    const gate = toTensor(arrays[`gate/${gates.layers++}`]);
    gates.all += gate.size;
    gates.differing += tf.sum(tf.abs(tf.sub(tf.step(x), gate))).arraySync();
    return tf.mul(x, gate);
  };
  const [own, sameGates] = [errorsWith(ops), errorsWith({ ...ops, relu })];
  weights.dispose();
  console.log(JSON.stringify({ preset, head, own, sameGates, gates }));
  expect(own.loss).toBeLessThan(1e-3);
  expect(gates.differing / gates.all).toBeLessThan(1e-4);
  expect(sameGates.worstPart).toBeLessThan(1e-3);
});
