import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createExtractor, FORMAT_VERSION, type Manifest, writeModelFolder } from "@kie/extract";
import { exportGraph } from "@kie/onnx";
import { Learner, RECIPES } from "@kie/train";
import { createViBERTgrid, loadPreset, PRESETS, type PresetName } from "@kie/vibertgrid";
import { benchPage, benchSchema, type PageSize } from "./bench-page.ts";

const WARM_UP = 2;

export interface BenchOptions extends PageSize {
  preset: PresetName;
  head: "linear" | "bilstm-crf";
  batch: number;
  repeats: number;
}

export interface BenchResult {
  parameters: number;
  /** Median seconds a document. */
  train_s: number;
  infer_s: number;
  /** Of the process, up to the end of training. */
  train_peak_mb: number;
}

async function medianSeconds(run: () => unknown, repeats: number): Promise<number> {
  const seconds: number[] = [];
  for (let index = 0; index < WARM_UP + repeats; index++) {
    const start = performance.now();
    await run();
    if (index >= WARM_UP) seconds.push((performance.now() - start) / 1000);
  }
  seconds.sort((a, b) => a - b);
  return (seconds[(repeats - 1) >> 1] + seconds[repeats >> 1]) / 2;
}

/** Times the trainer's own step and the extractor's own path, with random weights, on the baseline's page. */
export async function bench(options: BenchOptions): Promise<BenchResult> {
  const { height, width, batch, repeats } = options;
  const method = options.head === "linear" ? "vibertgrid" : "vibertgrid-bilstm-crf";
  const { tokenizer, settings: preset } = await loadPreset(PRESETS[options.preset]);
  const size = Math.min(height, width);
  const image = { fit: "page", trainingSizes: [size], size, longest: Math.max(height, width) } as const;
  const settings = { ...preset, roiSamples: 2, lossPerWord: true, image };
  const model = createViBERTgrid({ method, settings, tokenizer, fields: Object.keys(benchSchema.fields) });
  const page = benchPage(options);

  const learner = new Learner(model, RECIPES[options.preset], { seed: 0 });
  const step = await medianSeconds(() => learner.step(Array(batch).fill(page)), repeats);
  const peak = process.resourceUsage().maxRSS / 1024;
  const values = learner.weights.toArrays();
  learner.dispose();

  const folder = await mkdtemp(join(tmpdir(), "kie-bench-"));
  try {
    const manifest: Manifest = {
      formatVersion: FORMAT_VERSION,
      name: "bench",
      version: "0",
      method,
      schema: benchSchema,
      settings,
    };
    const graph = exportGraph(model, { values, sample: model.encode(page.document) });
    await writeModelFolder(folder, { manifest, graph, tokenizer, card: "" });
    const extractor = await createExtractor({ model: folder });
    const infer = await medianSeconds(() => extractor.extractDocument(page.document), repeats).finally(extractor.close);
    return {
      parameters: model.parameters.reduce(
        (sum, { name, trainable }) => sum + (trainable ? values[name].data.length : 0),
        0,
      ),
      train_s: Number((step / batch).toFixed(4)),
      infer_s: Number(infer.toFixed(4)),
      train_peak_mb: Math.round(peak),
    };
  } finally {
    await rm(folder, { recursive: true });
  }
}
