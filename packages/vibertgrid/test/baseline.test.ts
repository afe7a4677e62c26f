import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { encodeWindows } from "@kie/bertgrid";
import { selectValues, tensorOps, toTensor, toTensors, Weights } from "@kie/nn";
import { readSafetensors } from "@kie/nn/node";
import * as tf from "@tensorflow/tfjs";
import { test } from "vitest";
import { useTensorFlow } from "../../backend-tensorflow/src/index.ts";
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

test.for([
  ["small", "linear"],
  ["small", "bilstm-crf"],
  ["paper", "linear"],
  ["paper", "bilstm-crf"],
])("%s, %s: the loss and gradients are PyTorch's", async ([preset, head], { expect, skip }) => {
  skip(!python, "KIE_TORCH_PYTHON must name a Python with torch, torchvision and transformers");
  skip(!existsSync(BASELINE), "the PyTorch baseline is not beside the repository");
  await useTensorFlow();
  const { arrays, metadata } = await runBaseline(preset, head);
  const loaded = await loadPreset(PRESETS[preset]);
  const image = { ...loaded.settings.image, size: 96 };
  const settings = { ...loaded.settings, image, roiSamples: 2, lossPerWord: true };
  const method = head === "linear" ? "vibertgrid" : "vibertgrid-bilstm-crf";
  const model = createViBERTgrid({ method, settings, fields, tokenizer: loaded.tokenizer });
  const values = selectValues(model.parameters, fromBaseline(arrays, "weight"), { source: "The baseline" });
  const weights = new Weights(model.parameters, { values });
  const { inputs, targets } = batchOf(model, settings, arrays);
  const ops = tensorOps(weights, { seed: 0, dropout: false });
  const { loss, gradients } = weights.gradients(() => model.loss(model.forward(ops, toTensors(inputs)), targets, ops));

  const expected = fromBaseline(arrays, "gradient");
  const squares = {};
  for (const parameter of model.parameters.filter(({ trainable }) => trainable)) {
    const [ours, theirs] = [gradients.get(parameter).dataSync(), expected[parameter.name].data];
    const part = parameter.name.split(".")[0];
    squares[part] ??= { error: 0, norm: 0 };
    for (let index = 0; index < ours.length; index++) {
      squares[part].error += (ours[index] - theirs[index]) ** 2;
      squares[part].norm += theirs[index] ** 2;
    }
  }
  const total = (key) => Object.values(squares).reduce((sum, part) => sum + part[key], 0);
  const parts = Object.entries(squares).map(([part, { error, norm }]) => [part, Math.sqrt(error / norm)]);
  const errors = {
    loss: Math.abs(loss / Number(metadata.loss) - 1),
    gradients: Math.sqrt(total("error") / total("norm")),
  };
  console.log(preset, head, errors, Object.fromEntries(parts));
  tf.dispose([...gradients.values()]);
  weights.dispose();
  expect(errors.loss).toBeLessThan(1e-3);
  expect(errors.gradients).toBeLessThan(1e-3);
});
