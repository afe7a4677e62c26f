import { type Dataset, explainMisses, type MissReport, summarizeMisses } from "@kie/datasets";
import { KieError, spanFields } from "@kie/document";
import { readsImages } from "@kie/extract";
import type { ExportOptions } from "@kie/onnx";
import { crossValidate, FEW_DOCUMENTS, FOLDS } from "./finish/cross-validate.ts";
import { finish, finishingSeconds } from "./finish/finish.ts";
import type { Summary } from "./finish/model-card.ts";
import { splitPages } from "./fit/batches.ts";
import { type Checkpoint, Checkpoints, readCheckpoint } from "./fit/checkpoints.ts";
import { claimFolder } from "./fit/claim-folder.ts";
import type { DrawnPages } from "./fit/drawn-pages.ts";
import { startEncoders } from "./fit/encoders.ts";
import { type FitOptions, fit } from "./fit/fit.ts";
import { Learner } from "./fit/learner.ts";
import type { Method } from "./method-names.ts";
import { type BaseModel, openBaseModel } from "./plan/base-model.ts";
import { asBegun } from "./plan/first-model.ts";
import { spread } from "./plan/pick-method.ts";
import { type PlanOptions, planRun, startsTrained } from "./plan/plan.ts";
import { respellExample, underSchema, unknownTo } from "./prepare/extend-schema.ts";
import { learnSigns } from "./prepare/learn-signs.ts";
import { type PrepareOptions, prepare } from "./prepare/prepare.ts";
import { selfLabel } from "./prepare/self-label.ts";
import { silenceUnseen } from "./prepare/unseen-fields.ts";
import { predictAll, scoreSamples } from "./validation.ts";

export interface TrainOptions extends PrepareOptions, PlanOptions, Pick<FitOptions, "onProgress"> {
  /** Becomes the model folder. If it holds a checkpoint of the same run, that run goes on. */
  out: string;
  /** A model's folder, or a shipped model's name, to fine-tune. It decides the method and its settings. */
  from?: string;
  /** Generated pages that join each batch. An epoch is still one pass over the dataset. */
  drawn?: DrawnPages;
  seed?: number;
  /** The most that the run may take, reading and export included. The schedule shortens to fit. */
  minutes?: number;
  /** `performance.now()` when that time began, if before this call. */
  startedAt?: number;
  /** How the model folder stores its weights. */
  storage?: ExportOptions["storage"];
  /** By default the model computes in int8 if validation shows that to cost under 0.3 F1. False keeps it to floats. */
  int8?: boolean;
  /** Before training: which values were not found on their pages, and why. */
  onAligned?: (report: MissReport) => void | Promise<void>;
}

const WATCHED = 20;

async function trainInFolder(
  dataset: Dataset,
  options: TrainOptions & { startedAt: number },
  checkpoint?: Checkpoint,
  base?: BaseModel,
  unknown?: string[],
): Promise<Summary> {
  const { out, startedAt, seed = 0, minutes = Number.POSITIVE_INFINITY, log = () => {} } = options;
  const begunWith = checkpoint?.run.method as Method | undefined;
  // No method that is picked by default reads images.
  const images = readsImages(base?.method ?? options.method ?? begunWith);
  const prepared = await prepare(dataset, options, { images, unknown });
  const isFew =
    options.validation === undefined && dataset.train.length >= FOLDS && dataset.train.length <= FEW_DOCUMENTS;
  const hasFolds = isFew && (checkpoint ? "folds" in checkpoint.run : startsTrained({ ...prepared, base }, options));
  const learnt = hasFolds ? [...prepared.learnt, ...prepared.validation] : prepared.learnt;
  const validation = hasFolds ? [] : prepared.validation;
  const pagesOf = learnt.map(splitPages);
  const given = pagesOf.flat();
  const schema = base ? dataset.schema : learnSigns(dataset.schema, learnt);
  const fields = Object.keys(spanFields(schema));
  log(`Learning from ${given.length} pages${hasFolds ? "" : `, with ${validation.length} documents held out`}.`);
  const searched = [...learnt, ...validation].filter(({ example }) => !example.exact);
  if (searched.length > 0) {
    const report = explainMisses(
      searched.map((tagged) => ({ example: tagged.example, tagged })),
      schema,
    );
    for (const field of unknown ?? []) delete report.fields[field];
    log(summarizeMisses(report));
    await options.onAligned?.(report);
  }
  // Drawn pages show every field.
  const { pages, unseen } = silenceUnseen(base ? await selfLabel(base, given) : given, options.drawn ? [] : fields);
  const lost = unseen.filter((field) => !unknown?.includes(field)).map((field) => JSON.stringify(field));
  if (lost.length > 0) log(`warning: no page shows ${lost.join(", ")}, so the model will give no value there.`);

  const plan = await planRun({ pages, schema, base, begunWith, isFew: hasFolds }, options);
  const { method, training, start, recipe, identity } = plan;
  const description = { method, settings: start.settings, tokenizer: start.tokenizer, fields };
  const model = training.create(description, pages);
  const run = {
    documents: prepared.digest,
    method,
    preset: identity,
    recipe: JSON.stringify(recipe),
    seed: String(seed),
  };
  const checkpoints = new Checkpoints(out, {
    ...run,
    ...(hasFolds && { folds: String(FOLDS) }),
    ...(options.drawn && { drawn: JSON.stringify(options.drawn.options) }),
  });
  const learner = new Learner(model, recipe, { seed, values: checkpoint ? {} : await start.pretrained(model) });
  const encoders = startEncoders([description, pages, options.drawn], seed);
  try {
    const history = checkpoint && checkpoints.resume(learner, checkpoint);
    if (history) log(`Resuming from step ${learner.steps}.`);
    // Where the scores decide nothing, they are only for the log.
    const watched = recipe.schedule.kind === "linear" ? spread(validation, WATCHED) : validation;
    const validate = async (): Promise<number> =>
      scoreSamples(await predictAll(watched, model, (inputs) => learner.predict(inputs)), schema).strict.f1;
    const { seconds } = await fit(learner, {
      ...options,
      pages,
      schema,
      recipe,
      seed,
      checkpoints,
      encoders,
      history,
      startedAt,
      validate: validation.length > 0 ? validate : undefined,
      seconds: 60 * minutes - finishingSeconds(learner, prepared.validation.length),
      share: hasFolds ? 1 / FOLDS : 1,
    });
    const [fitted, left] = [performance.now(), [...pages]];
    const byDocument = pagesOf.map(({ length }) => left.splice(0, length));
    const folded = hasFolds
      ? await crossValidate(learner, { ...options, plan, schema, seed, documents: learnt, pages: byDocument })
      : undefined;
    const { storage, int8 } = options;
    const finishing = { out, schema, plan, pages, validation, folded, seed, storage, int8, log };
    return await finish(learner, { ...finishing, seconds: seconds + (performance.now() - fitted) / 1000 });
  } finally {
    learner.dispose();
    await encoders?.close();
  }
}

/**
 * Trains on the dataset's `train` split and writes a folder that `@kie/extract` serves.
 * It runs on the active TensorFlow.js backend: see `startEngine` in `@kie/train/engine`.
 */
export async function train(dataset: Dataset, options: TrainOptions): Promise<Summary> {
  const { startedAt = performance.now(), minutes = Number.POSITIVE_INFINITY, from } = options;
  if (!(minutes > 0)) throw new KieError("bad-option", `minutes must be above 0, not ${minutes}.`);
  const named = from === undefined ? undefined : await openBaseModel(from);
  const release = await claimFolder(options.out);
  try {
    const checkpoint = await readCheckpoint(options.out);
    const base = named && (await asBegun(named, checkpoint?.run.method));
    if (base && (options.encoder || options.settings || (options.method ?? base.method) !== base.method)) {
      throw new KieError(
        "bad-option",
        `${base.name} is a ${base.method} model, and keeps its method, encoder and settings when it is fine-tuned.`,
      );
    }
    const { validation: held } = options;
    const validation = base && Array.isArray(held) ? held.map((example) => respellExample(example, base.schema)) : held;
    const own = base ? underSchema(dataset, base.schema) : dataset;
    const unknown = base && unknownTo(dataset.schema, base.schema);
    return await trainInFolder(own, { ...options, startedAt, validation }, checkpoint, base, unknown);
  } finally {
    await release();
  }
}
