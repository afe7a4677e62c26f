import { setImmediate as breathe } from "node:timers/promises";
import { KieError, type Schema, type TaggedDocument } from "@kie/document";
import type { Recipe } from "@kie/tagging/method";
import { batchesByStep } from "./batches.ts";
import type { Checkpoints, History } from "./checkpoints.ts";
import type { Encoders } from "./encoders.ts";
import type { Learner } from "./learner.ts";
import { bestEpoch, rateFactor, stopsEarly } from "./schedule.ts";

/** Checkpoints are this far apart, and end each epoch, unless saving would then take over 5% of the time. */
const SAVE_SECONDS = 60;
/** The first steps are slow, and say little about the pace. */
const PACING_STEPS = 5;

export interface Progress {
  step: number;
  steps: number;
  /** From 1. */
  epoch: number;
  epochs: number;
  /** A running mean. */
  loss: number;
  /** The share of the run that is done. */
  done: number;
  secondsLeft: number;
  /** Set on the last step of an epoch. */
  validationF1?: number;
}

export interface FitOptions {
  pages: readonly TaggedDocument[];
  schema: Schema;
  recipe: Recipe;
  seed: number;
  /** Without them, a run that stops is lost, and the last weights are kept. */
  checkpoints?: Checkpoints;
  /** Without them, each step encodes its own batch. */
  encoders?: Encoders;
  /** From a checkpoint. */
  history?: History;
  /** Validation F1 of the learner's present weights. Without it, no epoch is scored. */
  validate?: () => Promise<number>;
  /** `performance.now()` when this process began its work on the run. */
  startedAt: number;
  /** The most that the whole run may take. */
  seconds?: number;
  /** The share of those, after getting ready, that is for these steps. */
  share?: number;
  /** Saves a checkpoint after the present step, and then throws the signal's reason. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** Trains until the epochs or the time run out, and leaves the learner with the weights to keep. */
export async function fit(learner: Learner, options: FitOptions): Promise<History> {
  const { pages, recipe, seed, checkpoints, encoders, validate, signal } = options;
  const { seconds = Number.POSITIVE_INFINITY, share = 1 } = options;
  const before = options.history ?? { seconds: 0, stepSeconds: 0, scores: [] };
  const { scores } = before;
  const clock = (): number => before.seconds + (performance.now() - options.startedAt) / 1000;
  const begun = { step: learner.steps, seconds: clock() };
  const ready = begun.seconds - before.stepSeconds;
  const budget = ready + share * (seconds - ready);
  const history = (): History => ({
    seconds: clock(),
    stepSeconds: before.stepSeconds + clock() - begun.seconds,
    scores,
  });
  const perEpoch = Math.ceil(pages.length / recipe.batchSize);
  const steps = Math.ceil(recipe.epochs * perEpoch);
  const keepsBest = recipe.schedule.kind !== "linear";
  const pace = (): number => history().stepSeconds / Math.max(1, learner.steps);
  // The steps that the run will have in all: fewer than planned only if, at this pace, time runs out first.
  const horizon = (): number =>
    learner.steps < PACING_STEPS ? steps : Math.min(steps, learner.steps + Math.max(0, budget - clock()) / pace());
  if (learner.steps === 0 && clock() >= budget) {
    const message = `No time is left to train: getting ready took ${Math.round(clock())} s, and export needs some too. Allow more minutes.`;
    throw new KieError("out-of-time", message);
  }

  let saved = { at: clock(), took: 0 };
  const save = async (): Promise<void> => {
    const start = clock();
    await checkpoints?.saveLast(learner, history());
    saved = { at: clock(), took: clock() - start };
  };

  let loss: number | undefined;
  const batchAt = batchesByStep(pages, recipe, seed, options.schema);
  while (learner.steps < steps && (learner.steps === 0 || clock() + pace() < budget)) {
    if (stopsEarly(recipe.schedule, scores)) break;
    const [epoch, index] = [Math.floor(learner.steps / perEpoch), learner.steps % perEpoch];
    const encoded = await encoders?.take(learner.steps, batchAt);
    const rate = rateFactor(recipe.schedule, (learner.steps + 0.5) / horizon(), scores);
    const stepLoss = encoded ? learner.learn(encoded, rate) : learner.step(batchAt(learner.steps), rate);
    loss = 0.97 * (loss ?? stepLoss) + 0.03 * stepLoss;

    const validationF1 = index === perEpoch - 1 ? await validate?.() : undefined;
    if (validationF1 !== undefined) {
      scores.push(validationF1);
      if (keepsBest && bestEpoch(scores) === epoch) await checkpoints?.saveBest(learner, history());
    }
    if (clock() - saved.at >= Math.max(index === perEpoch - 1 ? 0 : SAVE_SECONDS, 20 * saved.took)) await save();
    const { steps: step } = learner;
    const [done, secondsLeft] = [step / horizon(), Math.max(0, Math.min((steps - step) * pace(), budget - clock()))];
    options.onProgress?.({
      step,
      steps,
      epoch: epoch + 1,
      epochs: Math.ceil(recipe.epochs),
      loss,
      done,
      secondsLeft,
      validationF1,
    });
    await breathe();
    if (signal?.aborted) break;
  }
  if (learner.steps > begun.step) await save();
  signal?.throwIfAborted();

  // The weights of an unfinished epoch have no score yet, and may be the best.
  if (keepsBest && validate && scores.length > 0 && (await validate()) < Math.max(...scores)) {
    await checkpoints?.loadBest(learner);
  }
  return history();
}
