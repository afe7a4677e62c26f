import { KieError, localeConventions } from "@kie/document";
import { checkPrecision } from "@kie/extract";
import { type Done, documentsOf, type Task } from "@kie/extract-pool";
import { runTask } from "@kie/jobs";
import { chooseOcr } from "@kie/read";
import type { ExtractOptions, Upload } from "./context.ts";
import { memoryOf } from "./memory-of.ts";
import type { Metrics } from "./metrics.ts";
import type { Models } from "./models.ts";
import type { ExtractionQueue } from "./open-queue.ts";
import type { ServeOptions } from "./serve-options.ts";

export interface Dispatcher {
  /** Checks the options, before any file is read, and gives what makes a task of a file. */
  prepare(options: ExtractOptions): (upload: Upload) => Task;
  /** Waits for a task. It throws if there is nothing to do it, and a file's own fault is in the outcome. */
  run(task: Task, signal?: AbortSignal): Promise<Done>;
}

/** A request sits out a restart of Redis or of the only worker, but no longer outage. */
const PATIENCE_MS = 15_000;
/** Long enough for the queue to notice a worker that started just before the request. */
const WATCH_MS = 2000;

export function checkOptions({ locale, precision }: Pick<Task, "locale" | "precision">): void {
  if (locale !== undefined) localeConventions(locale);
  if (precision !== undefined) checkPrecision(precision);
}

export function createDispatcher(
  queue: ExtractionQueue,
  models: Models,
  metrics: Metrics,
  defaults: ServeOptions,
): Dispatcher {
  function outage(): KieError | undefined {
    const trouble = queue.trouble();
    return trouble && Date.now() - trouble.since > PATIENCE_MS
      ? new KieError(trouble.code, trouble.message)
      : undefined;
  }

  return {
    prepare({ model, folder, untrained, locale = defaults.locale, precision = defaults.precision, ...rest }) {
      const { ocr = defaults.ocr, pageOnly, password, split, withDocument, withPictures } = rest;
      checkOptions({ locale, precision });
      if (!defaults.redis) chooseOcr({ ocr, ocrModels: defaults.ocrModels });
      const chosen = folder === undefined ? models.select(model) : { model: folder };
      const type = untrained?.name ?? model ?? models.standard;
      const shared = {
        ...chosen,
        ...memoryOf(defaults, type === undefined ? undefined : [type]),
        schema: untrained?.schema,
        locale,
        precision,
        ocr,
        ocrModels: defaults.ocrModels,
        pageOnly,
        password,
        split,
        withDocument,
        withPictures,
      };
      return ({ name, bytes, words }) => ({ ...shared, file: name, bytes, words });
    },
    async run(task, signal) {
      const stop = new AbortController();
      const passOn = (): void => stop.abort(signal?.reason);
      function watch(): void {
        const error = outage();
        if (error) stop.abort(error);
      }
      signal?.throwIfAborted();
      const timer = setInterval(watch, WATCH_MS);
      signal?.addEventListener("abort", passOn);
      try {
        const done = await runTask(queue, task, { signal: stop.signal });
        for (const { outcome } of documentsOf(done)) metrics.countFile(outcome);
        return done;
      } finally {
        clearInterval(timer);
        signal?.removeEventListener("abort", passOn);
      }
    },
  };
}
