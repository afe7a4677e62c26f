import { DEFAULTS } from "@kie/server/defaults";
import { type Command, InvalidArgumentError, Option } from "commander";
import { known, parties } from "./memory-options.ts";
import { ocr, ocrModels } from "./ocr-options.ts";

/** `pnpm` passes on the Ctrl-C that the terminal has already sent, so one press may arrive twice. */
const ECHO_MS = 1000;
/** What a timer can hold. */
const MAX_SECONDS = 2_000_000;

function number(least: number, most: number, whole = false): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (value >= least && value <= most && (!whole || Number.isInteger(value))) return value;
    throw new InvalidArgumentError(`Give a ${whole ? "whole " : ""}number from ${least} to ${most}.`);
  };
}

const repeated = (text: string, earlier: string[] = []): string[] => [...earlier, text];

/** Closes on the first signal. A later one ends the process at once. */
function closeOnSignal(close: () => Promise<unknown>): void {
  let first: number | undefined;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (first === undefined) close().then(() => process.exit());
      first ??= Date.now();
      if (Date.now() - first > ECHO_MS) process.exit(1);
    });
  }
}

const redis = (meaning: string) => new Option("--redis <url>", meaning).env("KIE_REDIS_URL");
const workers = () =>
  new Option("--workers <n>", "processes that extract (default: one for each core and gigabyte)").argParser(
    number(1, 1024, true),
  );
const timeout = () =>
  new Option("--timeout <seconds>", "the most that one file may take")
    .argParser(number(0.1, MAX_SECONDS))
    .default(DEFAULTS.timeout);
const memory = () =>
  new Option("--memory-mb <n>", "the most that one such process may take (default: half of the machine's)").argParser(
    number(100, 1e7),
  );
const grace = () =>
  new Option("--grace <seconds>", "how long a shutdown waits for work to end")
    .argParser(number(0, MAX_SECONDS))
    .default(DEFAULTS.grace);

/** Adds `serve` and `worker`. Neither loads the server until it is run. */
export function addServeCommands(program: Command): void {
  program
    .command("serve")
    .description("start the HTTP API and the review page")
    .option("--port <n>", "0 takes any free one", number(0, 65535, true), DEFAULTS.port)
    .option("--host <address>", "anything but loopback needs an API key", DEFAULTS.host)
    .addOption(new Option("--api-key <key>", "what clients must send as a bearer token").env("KIE_API_KEY"))
    .option("--allow-host <name>", "a name that a proxy on this machine serves it under; repeatable", repeated)
    .option("--model <[name=]dir>", "serve a trained model; with no name, make it the default; repeatable", repeated)
    .option("--locale <tag>", "for requests that give none")
    .option("--precision <share>", "for requests that give none (default: 0.98)", Number)
    .addOption(ocr())
    .addOption(ocrModels())
    .addOption(known())
    .addOption(parties())
    .option("--data <dir>", "where jobs and the review page's documents are kept", DEFAULTS.data)
    .addOption(redis("leave the files to kie worker processes, through this Redis"))
    .addOption(workers().conflicts("redis"))
    .addOption(memory().conflicts("redis"))
    .addOption(timeout().conflicts("redis"))
    .option("--queue <n>", "requests and unfinished jobs at once", number(1, 1e6, true), DEFAULTS.queue)
    .option("--queue-mb <n>", "the megabytes that they may hold together", number(0.001, 1e6), DEFAULTS.queueMb)
    .option("--upload-mb <n>", "the megabytes that one request may hold", number(0.001, 2000), DEFAULTS.uploadMb)
    .option("--keep <seconds>", "how long a finished job's results are kept", number(1, MAX_SECONDS), DEFAULTS.keep)
    .addOption(grace())
    .action(async (options) => {
      const { serve } = await import("@kie/server");
      const server = await serve(options);
      closeOnSignal(server.close);
      process.stderr.write(`Listening on ${server.url}\n`);
    });

  program
    .command("worker")
    .description("take servers' files and experiments' runs from Redis")
    .addOption(redis("the same as kie serve or trainer experiment was given").makeOptionMandatory())
    .addOption(new Option("--only <work>", "take only this kind").choices(["files", "experiments"]))
    .addOption(workers())
    .addOption(memory())
    .addOption(timeout())
    .addOption(grace())
    .action(async (options) => {
      const { startWorker } = await import("@kie/server/worker");
      const worker = await startWorker(options);
      closeOnSignal(worker.close);
      process.stderr.write(`Waiting for ${worker.takes.join(" and ")}\n`);
    });
}
