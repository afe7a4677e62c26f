import { existsSync } from "node:fs";
import { join } from "node:path";
import { KieError, type NamedArrays, parseJson } from "@kie/document";
import type { NamedTensors } from "@kie/nn";
import { readSafetensors, writeSafetensors } from "@kie/nn/node";
import * as tf from "@tensorflow/tfjs";
import { z } from "zod";
import { CHECKPOINTS } from "./claim-folder.ts";
import { divergence, type Learner } from "./learner.ts";

const FORMAT_VERSION = 1;

const historyShape = z.object({
  /** Spent on the run so far, over all the processes that worked on it. */
  seconds: z.number(),
  /** The part of those that went on steps and their validation, and not on getting ready. */
  stepSeconds: z.number(),
  /** Validation F1 after each epoch. */
  scores: z.array(z.number()),
});

export type History = z.infer<typeof historyShape>;

const stateShape = historyShape.extend({ steps: z.int(), run: z.record(z.string(), z.string()) });

/** What must not change between a run and its continuation, by the name that an error gives it. */
export type RunIdentity = Record<string, string>;

export interface Checkpoint {
  arrays: NamedArrays;
  steps: number;
  run: RunIdentity;
  history: History;
}

const lastIn = (out: string): string => join(out, CHECKPOINTS, "last.safetensors");

function damaged(path: string, cause: unknown): unknown {
  if (!(cause instanceof KieError)) return cause;
  const reason = cause.message.replace(path, "It").replace(/\.$/, "");
  const message = `${path} is damaged. ${reason}. Put back a copy of it, or delete it to train from the start.`;
  return new KieError(cause.code, message, { cause });
}

/** Where the run in this folder stopped, if it had begun. */
export async function readCheckpoint(out: string): Promise<Checkpoint | undefined> {
  const path = lastIn(out);
  if (!existsSync(path)) return undefined;
  const { arrays, metadata } = await readSafetensors(path).catch((error) => Promise.reject(damaged(path, error)));
  if (Number(metadata.formatVersion) > FORMAT_VERSION) {
    throw new KieError("newer-checkpoint", `${path} was written by a newer version of KIE. Upgrade KIE.`);
  }
  if (!metadata.state) throw new KieError("bad-checkpoint", `${path} is not a checkpoint of a KIE run.`);
  try {
    const { steps, run, ...history } = parseJson(metadata.state, stateShape, "bad-checkpoint");
    return { arrays, steps, run, history };
  } catch (error) {
    throw damaged(path, error);
  }
}

/** A run's `last.safetensors`, with all that resuming needs, and `best.safetensors`, with weights alone. */
export class Checkpoints {
  readonly #last: string;
  readonly #best: string;
  readonly #run: RunIdentity;

  constructor(out: string, run: RunIdentity) {
    this.#last = lastIn(out);
    this.#best = join(out, CHECKPOINTS, "best.safetensors");
    this.#run = run;
  }

  async #write(path: string, tensors: NamedTensors, learner: Learner, history: History): Promise<void> {
    // A finite loss can still have a gradient that isn't.
    const sum = tf.tidy(() => tf.addN(Object.values(tensors).map((tensor) => tf.sum(tensor))).dataSync()[0]);
    if (!Number.isFinite(sum)) throw divergence("the weights are", learner.steps);
    const state = JSON.stringify({ ...history, steps: learner.steps, run: this.#run });
    await writeSafetensors(path, tensors, { formatVersion: String(FORMAT_VERSION), state });
  }

  saveLast(learner: Learner, history: History): Promise<void> {
    return this.#write(this.#last, learner.state(), learner, history);
  }

  saveBest(learner: Learner, history: History): Promise<void> {
    return this.#write(this.#best, learner.weights.tensors(), learner, history);
  }

  /** Puts the learner where the run stopped. */
  resume(learner: Learner, { arrays, steps, run, history }: Checkpoint): History {
    // Some stored runs name their `accents`, which decides nothing.
    const { accents, ...decisive } = run;
    const changed = Object.keys({ ...this.#run, ...decisive }).filter((key) => run[key] !== this.#run[key]);
    if (changed.length > 0) {
      const message = `${this.#last} belongs to a run that differs in: ${changed.join(", ")}. Repeat that run's command to resume it, or choose another folder.`;
      throw new KieError("other-run", message);
    }
    try {
      learner.restore(arrays, steps);
    } catch (error) {
      throw damaged(this.#last, error);
    }
    return history;
  }

  async loadBest(learner: Learner): Promise<void> {
    learner.weights.assign((await readSafetensors(this.#best)).arrays);
  }
}
