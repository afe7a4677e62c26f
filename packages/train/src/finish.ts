import { basename, resolve } from "node:path";
import type { Schema } from "@kie/document";
import { calibrate, FORMAT_VERSION, type Manifest, openNetwork, writeModelFolder } from "@kie/extract";
import { type ExportOptions, exportGraph } from "@kie/onnx";
import type { Learner } from "./learner.ts";
import { modelCard, type Summary } from "./model-card.ts";
import type { Plan } from "./plan.ts";
import type { Prepared } from "./prepare.ts";
import { tuneFloors } from "./tune-floors.ts";
import { predictAll, scoreSamples } from "./validation.ts";

export interface FinishOptions extends Pick<ExportOptions, "storage">, Pick<Prepared, "pages" | "validation"> {
  out: string;
  schema: Schema;
  plan: Plan;
  seed: number;
  seconds: number;
}

/** Roughly what the last checkpoint and `finish` take on a slow processor. */
export function finishingSeconds(learner: Learner, documents: number): number {
  const millions = Object.values(learner.weights.tensors()).reduce((sum, { size }) => sum + size, 0) / 1e6;
  return 0.5 + millions * (0.1 + 0.012 * documents);
}

/** Exports the learner's network, calibrates that graph on the held-out documents, and writes the model's folder. */
export async function finish({ model, weights, steps }: Learner, options: FinishOptions): Promise<Summary> {
  const { out, pages, validation, storage, seed, seconds } = options;
  const { method, start, recipe, origins } = options.plan;
  const graph = exportGraph(model, { values: weights.toArrays(), sample: model.encode(pages[0].document), storage });
  const network = await openNetwork(graph);
  const samples = await predictAll(validation, model, network.run).finally(network.close);
  const schema = tuneFloors(samples, options.schema);
  const calibration = calibrate(samples, schema);
  const manifest: Manifest = {
    formatVersion: FORMAT_VERSION,
    name: basename(resolve(out)),
    version: "1.0.0",
    method,
    schema,
    settings: start.settings,
    calibration,
  };
  const summary: Summary = {
    method,
    pages: pages.length,
    validationDocuments: validation.length,
    steps,
    epochs: steps / Math.ceil(pages.length / recipe.batchSize),
    seconds,
    seed,
    validation: scoreSamples(samples, schema),
    calibrated: calibration !== null,
  };
  await writeModelFolder(out, {
    manifest,
    graph,
    tokenizer: start.tokenizer,
    card: modelCard(manifest, origins, summary),
  });
  return summary;
}
