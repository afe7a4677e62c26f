import { basename, resolve } from "node:path";
import { judgeBy, truthOf } from "@kie/evaluate";
import { calibrate, FORMAT_VERSION, type Manifest, writeModelFolder } from "@kie/extract";
import type { Learner } from "../fit/learner.ts";
import type { Plan } from "../plan/plan.ts";
import { type Sample, scoreSamples } from "../validation.ts";
import { chooseGraph, type GraphOptions, MIN_INT8_DOCUMENTS } from "./choose-graph.ts";
import { modelCard, type Summary } from "./model-card.ts";
import { tuneFloors } from "./tune-floors.ts";

export interface FinishOptions extends Omit<GraphOptions, "values"> {
  out: string;
  plan: Plan;
  /** What cross-validation found, where no document was held out. */
  folded?: Sample[];
  seed: number;
  seconds: number;
  log?: (line: string) => void;
}

/** Roughly what the last checkpoint and `finish` take on a slow processor. */
export function finishingSeconds(learner: Learner, documents: number): number {
  const millions = Object.values(learner.weights.tensors()).reduce((sum, { size }) => sum + size, 0) / 1e6;
  const int8 = documents < MIN_INT8_DOCUMENTS ? 0 : 0.5 + millions * (0.25 + 0.008 * documents);
  return 0.5 + millions * (0.1 + 0.012 * documents) + int8;
}

/** Exports the learner's network, calibrates that graph on the held-out documents, and writes the model's folder. */
export async function finish({ model, weights, steps }: Learner, options: FinishOptions): Promise<Summary> {
  const { out, pages, seed, seconds } = options;
  const { method, start, recipe, origins } = options.plan;
  const chosen = await chooseGraph(model, { ...options, values: weights.toArrays() });
  const { graph, arithmetic, verdict } = chosen;
  const samples = options.folded ?? chosen.samples;
  options.log?.(verdict);
  const schema = tuneFloors(samples, options.schema);
  const calibration = calibrate(
    samples.map((sample) => ({ ...sample, generated: sample.example.generated })),
    schema,
  );
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    name: basename(resolve(out)),
    version: "1.0.0",
    method,
    schema,
    settings: start.settings,
    calibration,
  };
  const withFindable = (sample: Sample): Sample => ({
    ...sample,
    ...truthOf(sample.example, sample.document, judgeBy(schema, "reading")),
  });
  const summary: Summary = {
    method,
    pages: pages.length,
    validationDocuments: samples.length,
    crossValidated: options.folded !== undefined,
    steps,
    epochs: steps / Math.ceil(pages.length / recipe.batchSize),
    seconds,
    seed,
    validation: scoreSamples(samples.map(withFindable), schema),
    calibrated: calibration !== null,
    arithmetic,
  };
  await writeModelFolder(out, {
    manifest,
    graph,
    tokenizer: start.tokenizer,
    card: modelCard(manifest, origins, summary, verdict),
  });
  return summary;
}
