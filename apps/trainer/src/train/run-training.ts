import type { Dataset } from "@kie/datasets";
import { readManifest } from "@kie/extract";
import type { TrainOptions } from "@kie/train";
import { startEngine } from "@kie/train/engine";
import { formatDuration, interruption, trainingProgress } from "@kie/train/terminal";

/** Trains on a native backend, with progress on standard error. `minutes` count from the start of the process. */
export async function runTraining(dataset: Dataset, options: TrainOptions): Promise<void> {
  await startEngine({ log: console.error });
  const { train } = await import("@kie/train");
  const progress = trainingProgress();
  const summary = await train(dataset, { ...options, ...progress, startedAt: 0, signal: interruption() }).finally(
    progress.stop,
  );
  const score =
    summary.validationDocuments > 0 ? `, validation F1 ${(100 * summary.validation.strict.f1).toFixed(1)}` : "";
  console.error(
    `Wrote ${options.out}: ${summary.epochs.toFixed(1)} epochs in ${formatDuration(summary.seconds)}${score}.`,
  );
  const { calibration } = await readManifest(options.out);
  const unproven = [calibration, calibration?.groups].flatMap((fit) => fit?.unproven ?? []);
  if (!calibration) {
    console.error("Too few values were held out to calibrate confidence, so all will be marked for review.");
  } else if (unproven.length > 0) {
    const names = unproven.map((name) => JSON.stringify(name)).join(", ");
    console.error(
      `Too few values were held out to vouch for ${names}, which will be marked for review. Label more documents that have each.`,
    );
  }
}
