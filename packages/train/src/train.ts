import { basename, resolve } from "node:path";
import { type Dataset, explainMisses, type MissReport, summarizeMisses } from "@kie/datasets";
import { KieError, spanFields } from "@kie/document";
import { calibrate, FORMAT_VERSION, type Manifest, openNetwork, writeModelFolder } from "@kie/extract";
import { type ExportOptions, exportGraph } from "@kie/onnx";
import { type BaseModel, openBaseModel } from "./base-model.ts";
import { Checkpoints, readCheckpoint } from "./checkpoints.ts";
import { claimFolder } from "./claim-folder.ts";
import { respellExample, underSchema } from "./extend-schema.ts";
import { type FitOptions, fit } from "./fit.ts";
import { learnSigns } from "./learn-signs.ts";
import { Learner } from "./learner.ts";
import type { Method } from "./method-names.ts";
import { createModel } from "./methods.ts";
import { modelCard, type Summary } from "./model-card.ts";
import { pickMethod } from "./pick-method.ts";
import { type PlanOptions, planRun } from "./plan.ts";
import { type PrepareOptions, prepare } from "./prepare.ts";
import { tuneFloors } from "./tune-floors.ts";
import { predictAll, scoreSamples } from "./validation.ts";

export interface TrainOptions extends PrepareOptions, PlanOptions, Pick<FitOptions, "onProgress"> {
  /** Becomes the model folder. If it holds a checkpoint of the same run, that run goes on. */
  out: string;
  /** By default the one that suits the documents. */
  method?: Method;
  /** A model's folder, or a shipped model's name, to fine-tune. It decides the method and its settings. */
  from?: string;
  seed?: number;
  /** The most that the run may take, reading and export included. The schedule shortens to fit. */
  minutes?: number;
  /** `performance.now()` when that time began, if before this call. */
  startedAt?: number;
  /** How the model folder stores its weights. */
  storage?: ExportOptions["storage"];
  /** Before training: which values were not found on their pages, and why. */
  onAligned?: (report: MissReport) => void | Promise<void>;
  log?: (message: string) => void;
}

/** Roughly what the last checkpoint, export and calibration take on a slow processor. */
function finishingSeconds(learner: Learner, documents: number): number {
  const millions = Object.values(learner.weights.tensors()).reduce((sum, { size }) => sum + size, 0) / 1e6;
  return 0.5 + millions * (0.1 + 0.006 * documents);
}

async function trainInFolder(
  dataset: Dataset,
  options: TrainOptions & { startedAt: number },
  base?: BaseModel,
): Promise<Summary> {
  const { out, startedAt, seed = 0, minutes = Number.POSITIVE_INFINITY, log = () => {} } = options;
  const checkpoint = await readCheckpoint(out);
  const { learnt, pages: given, validation, digest } = await prepare(dataset, options);
  const schema = base ? dataset.schema : learnSigns(dataset.schema, learnt);
  const fields = Object.keys(spanFields(schema));
  log(`Learning from ${given.length} pages, with ${validation.length} documents held out.`);
  const searched = [...learnt, ...validation].filter(({ example }) => !example.exact);
  if (searched.length > 0) {
    const report = explainMisses(
      searched.map((tagged) => ({ example: tagged.example, tagged })),
      schema,
    );
    log(summarizeMisses(report));
    await options.onAligned?.(report);
  }
  const untaught = fields.filter((field) =>
    given.every(({ spans, unlabelled }) => unlabelled.includes(field) && spans.every((span) => span.field !== field)),
  );
  const pages =
    (await base?.selfLabel(
      given,
      untaught.filter((field) => field in spanFields(base.schema)),
    )) ?? given;

  const asked = base?.method ?? options.method ?? (checkpoint?.run.method as Method | undefined);
  const { method, reason } = asked ? { method: asked, reason: undefined } : pickMethod(pages);
  if (reason) log(`The method is ${method}, since ${reason}.`);
  const { start, recipe, origins, identity } = await planRun(method, pages, options, base);
  const { settings, tokenizer } = start;
  const model = createModel(method, start, fields, pages);
  const checkpoints = new Checkpoints(out, {
    documents: digest,
    method,
    preset: identity,
    recipe: JSON.stringify(recipe),
    seed: String(seed),
  });
  const learner = new Learner(model, recipe, { seed, values: checkpoint ? {} : await start.pretrained(model) });
  try {
    const history = checkpoint && checkpoints.resume(learner, checkpoint);
    if (history) log(`Resuming from step ${learner.steps}.`);
    const validate = async (): Promise<number> =>
      scoreSamples(await predictAll(validation, model, (inputs) => learner.predict(inputs)), schema).strict.f1;
    const { seconds } = await fit(learner, {
      ...options,
      pages,
      recipe,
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
    const tuned = tuneFloors(samples, schema);
    const calibration = calibrate(samples, tuned);
    const name = basename(resolve(out));
    const manifest: Manifest = {
      formatVersion: FORMAT_VERSION,
      name,
      version: "1.0.0",
      method,
      schema: tuned,
      settings,
      calibration,
    };
    const summary: Summary = {
      method,
      pages: pages.length,
      validationDocuments: validation.length,
      steps: learner.steps,
      epochs: learner.steps / Math.ceil(pages.length / recipe.batchSize),
      seconds,
      seed,
      validation: scoreSamples(samples, tuned),
      calibrated: calibration !== null,
    };
    await writeModelFolder(out, { manifest, graph, tokenizer, card: modelCard(manifest, origins, summary) });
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
  const { startedAt = performance.now(), minutes = Number.POSITIVE_INFINITY, from } = options;
  if (!(minutes > 0)) throw new KieError("bad-option", `minutes must be above 0, not ${minutes}.`);
  const base = from === undefined ? undefined : await openBaseModel(from);
  if (base && (options.encoder || options.settings || (options.method ?? base.method) !== base.method)) {
    throw new KieError(
      "bad-option",
      `${base.name} is a ${base.method} model, and keeps its method, encoder and settings when it is fine-tuned.`,
    );
  }
  const { validation: held } = options;
  const validation = base && Array.isArray(held) ? held.map((example) => respellExample(example, base.schema)) : held;
  const release = await claimFolder(options.out);
  const own = base ? underSchema(dataset, base.schema) : dataset;
  return trainInFolder(own, { ...options, startedAt, validation }, base).finally(release);
}
