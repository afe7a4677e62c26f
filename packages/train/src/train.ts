import { basename, resolve } from "node:path";
import type { Dataset } from "@kie/datasets";
import { KieError } from "@kie/document";
import { calibrate, FORMAT_VERSION, type Manifest, openNetwork, writeModelFolder } from "@kie/extract";
import { type ExportOptions, exportGraph } from "@kie/onnx";
import { createViBERTgrid, loadPreset, type Method, type Preset } from "@kie/vibertgrid";
import { Checkpoints } from "./checkpoints.ts";
import { claimFolder } from "./claim-folder.ts";
import { type FitOptions, fit } from "./fit.ts";
import { Learner } from "./learner.ts";
import { modelCard, type Summary } from "./model-card.ts";
import { type PrepareOptions, prepare } from "./prepare.ts";
import type { Recipe } from "./recipe.ts";
import { predictAll, scoreSamples } from "./validation.ts";

export interface TrainOptions extends PrepareOptions, Pick<FitOptions, "onProgress"> {
  /** Becomes the model folder. If it holds a checkpoint of the same run, that run goes on. */
  out: string;
  method: Method;
  preset: Preset;
  recipe: Recipe;
  seed?: number;
  /** The most that the run may take, reading and export included. The schedule shortens to fit. */
  minutes?: number;
  /** `performance.now()` when that time began, if before this call. */
  startedAt?: number;
  /** How the model folder stores its weights. */
  storage?: ExportOptions["storage"];
  log?: (message: string) => void;
}

/** Roughly what the last checkpoint, export and calibration take on a slow processor. */
function finishingSeconds(learner: Learner, documents: number): number {
  const millions = Object.values(learner.weights.tensors()).reduce((sum, { size }) => sum + size, 0) / 1e6;
  return 0.5 + millions * (0.1 + 0.006 * documents);
}

async function trainInFolder(dataset: Dataset, options: TrainOptions): Promise<Summary> {
  const { startedAt = performance.now() } = options;
  const { out, method, preset, recipe, seed = 0, minutes = Number.POSITIVE_INFINITY, log = () => {} } = options;
  const { schema } = dataset;
  if (!(minutes > 0)) throw new KieError("bad-option", `minutes must be above 0, not ${minutes}.`);
  const { settings, tokenizer, pretrained } = await loadPreset(preset);
  const { pages, validation, found, digest } = await prepare(dataset, options);
  log(`Learning from ${pages.length} pages, with ${validation.length} documents held out.`);
  for (const [name, counts] of Object.entries(found))
    log(`  ${JSON.stringify(name)}: found ${counts.found} of ${counts.values} values`);

  const model = createViBERTgrid({ method, settings, tokenizer, fields: Object.keys(schema.fields) }, pages);
  const checkpoints = new Checkpoints(out, {
    dataset: digest,
    method,
    preset: JSON.stringify(preset),
    recipe: JSON.stringify(recipe),
    seed: String(seed),
  });
  const learner = new Learner(model, recipe, { seed, values: await pretrained() });
  try {
    const history = await checkpoints.resume(learner);
    if (history) log(`Resuming from step ${learner.steps}.`);
    const validate = async (): Promise<number> =>
      scoreSamples(await predictAll(validation, model, (inputs) => learner.predict(inputs)), schema).strict.f1;
    const { seconds } = await fit(learner, {
      ...options,
      pages,
      seed,
      checkpoints,
      history,
      startedAt,
      validate: validation.length > 0 ? validate : undefined,
      seconds: 60 * minutes - finishingSeconds(learner, validation.length),
    });

    const graph = exportGraph(model, {
      values: learner.weights.toArrays(),
      sample: model.encode(pages[0].document),
      storage: options.storage,
    });
    const network = await openNetwork(graph);
    const samples = await predictAll(validation, model, network.run).finally(network.close);
    const calibration = calibrate(samples, schema);
    const name = basename(resolve(out));
    const manifest: Manifest = {
      formatVersion: FORMAT_VERSION,
      name,
      version: "1.0.0",
      method,
      schema,
      settings,
      calibration,
    };
    const summary: Summary = {
      pages: pages.length,
      validationDocuments: validation.length,
      steps: learner.steps,
      epochs: learner.steps / Math.ceil(pages.length / recipe.batchSize),
      seconds,
      seed,
      validation: scoreSamples(samples, schema),
      calibrated: calibration !== null,
    };
    await writeModelFolder(out, { manifest, graph, tokenizer, card: modelCard(manifest, preset.sources, summary) });
    return summary;
  } finally {
    learner.dispose();
  }
}

/**
 * Trains on the dataset's `train` split and writes a folder that `@kie/extract` serves.
 * It runs on the active TensorFlow.js backend: see `@kie/backend-tensorflow`.
 */
export async function train(dataset: Dataset, options: TrainOptions): Promise<Summary> {
  const release = await claimFolder(options.out);
  return trainInFolder(dataset, options).finally(release);
}
