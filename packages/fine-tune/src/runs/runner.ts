import { rm } from "node:fs/promises";
import { KieError, type Schema, stemOf } from "@kie/document";
import { readManifest, shippedKin } from "@kie/extract";
import pLimit from "p-limit";
import { findRegression } from "./find-regression.ts";
import { forkRun } from "./fork-run.ts";
import { inUse, isReplaced, readRuns, writeRuns } from "./history.ts";
import { holdOut, lackingFor } from "./hold-out.ts";
import { type Host, replaySource, runFolder, runsFolder } from "./host.ts";
import { type Rename, renamesSince, versionOf } from "./renames.ts";
import type { Assignment, Comparison, Ending, Run, RunView, Sizes } from "./run.ts";

export interface RunnerOptions extends Host {
  /** A type's dataset of confirmed documents: their files by id, and the ids to learn from, the oldest first. */
  confirmed(type: string): {
    folder: string;
    documents: ReadonlyMap<string, { file: string; name?: string }>;
    learnable(): string[];
    renames?: readonly Rename[];
  };
  /** Smaller ones make a run quicker, and its check less sure. By default they are 240, 480 and 150. */
  sizes?: Sizes;
  /** Called once a type's model is chosen: at the start, after a switch and after an undo. */
  onModel(type: string): void;
  log: Record<"info" | "warn", (details: object, message: string) => void>;
}

interface Active {
  type: string;
  run: Run;
  controller: AbortController;
}

/** Serves the model of a type's run that is in use or, with none, the model that the type began with. */
export async function serveFineTuned(host: Host, type: string): Promise<Run[]> {
  const runs = await readRuns(runsFolder(host, type));
  const run = inUse(runs, host.models.origin(type));
  await host.models.point(type, run && runFolder(host, type, run.number));
  return runs;
}

/** Does one fine-tuning run at a time, keeps every type's history, and switches models. */
export class Runner {
  readonly #host: RunnerOptions;
  readonly #histories = new Map<string, Run[]>();
  readonly #inTurn = pLimit(1);
  #active: (Active & { ended: Promise<void> }) | undefined;
  #closed = false;
  /** When the run began whose model each folder has held. Workers keep a model by its path, so no other may have it. */
  readonly #served = new Map<string, string>();

  private constructor(host: RunnerOptions) {
    this.#host = host;
  }

  static async open(host: RunnerOptions, types: Iterable<string>): Promise<Runner> {
    const runner = new Runner(host);
    for (const type of types) {
      await runner.#load(type);
      host.onModel(type);
    }
    for (const [type, runs] of runner.#histories) {
      const last = runs.at(-1);
      if (last?.state !== "running") continue;
      await runner.#settle(type, last, { state: "failed", message: "The server stopped while it was learning." });
      // Only once, since it may be the run that stops the server.
      if (last.restarted) continue;
      await runner.start(type, true).catch(() => host.log.warn({}, "a fine-tuning run was not begun again"));
    }
    return runner;
  }

  #runs(type: string): Run[] {
    return this.#histories.get(type) ?? [];
  }

  #inUse(type: string): Run | undefined {
    return inUse(this.#runs(type), this.#host.models.origin(type));
  }

  async #record(type: string, runs: Run[]): Promise<void> {
    await writeRuns(runsFolder(this.#host, type), runs);
    await serveFineTuned(this.#host, type);
    this.#histories.set(type, runs);
  }

  async #load(type: string): Promise<void> {
    this.#histories.set(type, await serveFineTuned(this.#host, type));
  }

  #checkIdle(type: string): void {
    if (this.#active?.type !== type) return;
    throw new KieError("already-learning", `The ${type} model is learning. Wait for it, or stop it.`);
  }

  /** An undone model's folder stays, since a request may still be using it. */
  async #settle(type: string, run: Run, outcome: Partial<Run> & Pick<Run, "state">): Promise<void> {
    const settled = { ...run, progress: undefined, ...outcome };
    const runs = this.#runs(type).map((other) => (other.number === run.number ? settled : other));
    await this.#record(type, runs);
    this.#host.log.info({ run: run.number, state: outcome.state }, "a fine-tuning run ended");
    if (outcome.state === "switched" || outcome.state === "undone") this.#host.onModel(type);
    else await rm(runFolder(this.#host, type, run.number), { recursive: true, force: true });
  }

  async #assign(type: string, { number, learnt, heldOut }: Run): Promise<Assignment> {
    const { models, locale, sizes } = this.#host;
    const { documents, folder, renames = [] } = this.#host.confirmed(type);
    const stems = (ids: string[]): string[] => ids.map((id) => stemOf(documents.get(id)?.file ?? ""));
    const base = models.original(type);
    const { name, version } = base ? await readManifest(base) : { name: type, version: "1.0.0" };
    const inUse = this.#inUse(type);
    return {
      name,
      version: versionOf(version, number),
      out: runFolder(this.#host, type, number),
      dataset: folder,
      replay: await replaySource(this.#host, type),
      learnt: stems(learnt),
      heldOut: stems(heldOut),
      base,
      current: models.names().includes(type) ? await models.folder(type) : undefined,
      locale,
      renames: inUse ? renamesSince(renames, versionOf(version, inUse.number)) : [],
      sizes,
    };
  }

  /** With the documents' own names in place of their files' stems. */
  #named(type: string, comparison: Comparison): Comparison {
    const documents = [...this.#host.confirmed(type).documents.values()];
    const names = new Map(documents.map(({ file, name }) => [stemOf(file), name]));
    return { ...comparison, worse: comparison.worse?.map((stem) => names.get(stem) ?? stem) };
  }

  async #conclude({ type, run, controller }: Active, ending: Ending): Promise<void> {
    // It stays `running` on the disk, so that the next start begins it again.
    if (this.#closed) return;
    const seconds = (Date.now() - Date.parse(run.started)) / 1000;
    if (controller.signal.aborted) return this.#settle(type, run, { state: "cancelled" });
    if ("failure" in ending) return this.#settle(type, run, { state: "failed", message: ending.failure });
    const comparisons = ending.comparisons.map((comparison) => this.#named(type, comparison));
    const message = findRegression(comparisons);
    return this.#settle(type, run, { state: message ? "rejected" : "switched", message, seconds, comparisons });
  }

  /** Resolves once the run has begun. */
  start(type: string, restarted?: boolean): Promise<void> {
    return this.#inTurn(async () => {
      const ids = this.#host.confirmed(type).learnable();
      if (this.#active) this.#checkIdle(this.#active.type);
      const runs = this.#runs(type);
      const [current, origin] = [this.#inUse(type), this.#host.models.origin(type)];
      if (current && current.origin !== origin) {
        const message = `The ${type} model was fine-tuned from a model of yours, and without it would forget all that it knew. Ask whoever runs the server to start it with --model ${type}=DIR.`;
        throw new KieError("model-not-found", message);
      }
      const split = { origin, ...holdOut(ids, current) };
      let number = (runs.at(-1)?.number ?? 0) + 1;
      while (this.#served.has(runFolder(this.#host, type, number))) number++;
      const run: Run = { number, started: new Date().toISOString(), state: "running", restarted, ...split };
      const assignment = await this.#assign(type, run);
      await this.#record(type, [...runs, run]);
      const active = { type, run, controller: new AbortController() };
      const ended = forkRun(assignment, active.controller.signal, (progress) => Object.assign(run, { progress }))
        .then((ending) =>
          this.#inTurn(() =>
            this.#conclude(active, ending).finally(() => {
              this.#active = undefined;
            }),
          ),
        )
        .catch((error: Error) => {
          Object.assign(run, { state: "failed", message: `The outcome could not be saved: ${error.message}` });
        });
      this.#active = { ...active, ended };
    });
  }

  /** Stops the run if it is under way, and goes back to the model before it if it is in use. */
  async undo(type: string, number: number): Promise<void> {
    const active = this.#active;
    if (active?.type === type && active.run.number === number) {
      active.controller.abort();
      await active.ended;
      if (this.#inUse(type)?.number !== number) return;
    }
    return this.#inTurn(async () => {
      const run = this.#inUse(type);
      if (run?.number !== number)
        throw new KieError("lesson-not-found", "That fine-tuning run is neither under way nor in use.");
      this.#checkIdle(type);
      await this.#settle(type, run, { state: "undone" });
    });
  }

  #canRedo(type: string, run: Run): boolean {
    const isLater = run.number > (this.#inUse(type)?.number ?? 0);
    return run.state === "undone" && isLater && !isReplaced(run, this.#host.models.origin(type));
  }

  /** Goes back to the model of a run that was undone. */
  redo(type: string, number: number): Promise<void> {
    return this.#inTurn(async () => {
      const run = this.#runs(type).find((other) => other.number === number && this.#canRedo(type, other));
      if (!run) throw new KieError("lesson-not-found", "That fine-tuning run is not undone, or a later one is in use.");
      this.#checkIdle(type);
      await this.#settle(type, run, { state: "switched" });
    });
  }

  /**
   * Runs a change to a type's dataset, during which it must not learn.
   *
   * @param movesTo the type's new name if the change moves its folders, or null if it takes them away
   */
  whileIdle(type: string, change: () => Promise<void>, { movesTo }: { movesTo?: string | null } = {}): Promise<void> {
    return this.#inTurn(async () => {
      this.#checkIdle(type);
      const runs = this.#runs(type);
      const servedAt = (name: string, run: Run) => this.#served.get(runFolder(this.#host, name, run.number));
      if (movesTo && runs.some((run) => (servedAt(movesTo, run) ?? run.started) !== run.started)) {
        throw new KieError("bad-type", `Another model was in use as “${movesTo}” just now. Choose another name.`);
      }
      await change();
      if (movesTo === undefined) return;
      for (const { number, started } of runs) this.#served.set(runFolder(this.#host, type, number), started);
      await this.#load(type);
      if (movesTo === null) return;
      await this.#load(movesTo);
      this.#host.onModel(movesTo);
    });
  }

  /** How many more documents must be confirmed before a run can begin. */
  lacking(type: string): number {
    return lackingFor(this.#host.confirmed(type).learnable(), this.#inUse(type));
  }

  /** A type's runs, the newest first. */
  history(type: string): RunView[] {
    const origin = this.#host.models.origin(type);
    return this.#runs(type)
      .map((run): RunView => {
        const { learnt, heldOut: _, state, ...rest } = run;
        return {
          ...rest,
          state: state === "switched" && isReplaced(run, origin) ? "replaced" : state,
          learnt: learnt.length,
          canRedo: this.#canRedo(type, run),
        };
      })
      .reverse();
  }

  /** Whether documents like those that the type's model knew are at hand, or can be generated. */
  async canReplay(type: string, schema: Schema): Promise<boolean> {
    return Boolean((await replaySource(this.#host, type)) || shippedKin(schema));
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#active?.controller.abort();
    await this.#active?.ended;
  }
}
