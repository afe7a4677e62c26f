import type { AddressInfo } from "node:net";
import { KieError } from "@kie/document";
import { openMemory } from "@kie/extract-pool";
import { chooseOcr } from "@kie/read";
import { type App, createApp } from "./create-app.ts";
import { DEFAULTS } from "./defaults.ts";
import { checkOptions } from "./dispatcher.ts";
import { checkExposure } from "./guards.ts";
import { createLog } from "./log.ts";
import { openModels } from "./models.ts";
import { type ExtractionQueue, openQueue } from "./open-queue.ts";
import type { ServeOptions } from "./serve-options.ts";
import { within } from "./within.ts";

export interface Server {
  url: string;
  /** Refuses new files, finishes those that it has within `grace` seconds, and stops. */
  close(): Promise<void>;
}

/** How long a job's results wait for a client that polls, before no server may be there to answer. */
const COLLECTING_MS = 3000;

async function shutDown({ app, context, jobs }: App, queue: ExtractionQueue): Promise<void> {
  const { admission, options, log } = context;
  const deadline = Date.now() + 1000 * options.grace;
  const left = (): number => deadline - Date.now();
  admission.close();
  log.info({ unfinished: admission.places }, "shutting down");
  // Jobs in Redis go on without this process.
  if (options.redis === undefined || queue.trouble()?.code === "redis-unavailable") {
    await within(left(), admission.emptied());
    await within(Math.min(left(), COLLECTING_MS), jobs.collected());
  }
  const closing = app.close();
  // A connection that is kept alive after its last answer would hold the server open.
  const timer = setInterval(() => app.server.closeIdleConnections(), 50);
  const inTime = await within(left(), closing);
  if (!inTime) log.warn({ unfinished: admission.places }, "out of time");
  await jobs.close();
  // This answers the requests that still wait, with 503.
  await queue.close();
  if (!(await within(500, closing))) app.server.closeAllConnections();
  await closing.finally(() => clearInterval(timer));
}

/** Starts the HTTP service. */
export async function serve(given: Partial<ServeOptions> = {}): Promise<Server> {
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const options: ServeOptions = { ...DEFAULTS, model: [], allowHost: [], ...Object.fromEntries(set) };
  const { host, port } = options;
  checkExposure(options);
  checkOptions(options);
  if (!options.redis) chooseOcr(options);
  const log = createLog(options.logTo);
  const memory = options.redis ? undefined : await openMemory(options);
  // Their messages may name a document or a supplier.
  for (const code of new Set(memory?.warnings.map(({ code }) => code)))
    log.warn({ code }, "some of --known or --parties is left out. kie extract says what");
  const models = await openModels(options.model);
  const queue = await openQueue(options);
  let parts: App | undefined;
  try {
    parts = await createApp(options, queue, models, log);
    await parts.app.listen({ host, port });
  } catch (error) {
    await parts?.jobs.close();
    await Promise.all([parts?.app.close(), queue.close()]);
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (syscall !== "listen" && syscall !== "getaddrinfo") throw error;
    const cause = code === "EADDRINUSE" ? "it is in use" : code;
    throw new KieError(
      "cannot-listen",
      `port ${port} of ${host} can't be opened (${cause}). Choose another --port or --host.`,
    );
  }
  const started = parts;
  let closing: Promise<void> | undefined;
  return {
    url: `http://${host.includes(":") ? `[${host}]` : host}:${(started.app.server.address() as AddressInfo).port}`,
    close() {
      closing ??= shutDown(started, queue);
      return closing;
    },
  };
}
