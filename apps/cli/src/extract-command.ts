import { type BigIntStats, existsSync, fstatSync, statSync } from "node:fs";
import { stat } from "node:fs/promises";
import { dirname, resolve } from "node:path";
import { KieError, printable } from "@kie/document";
import { createDuplicates, createTally } from "@kie/extract";
import { openMemory } from "@kie/extract-pool";
import { chooseOcr, listDocuments } from "@kie/read";
import { SingleBar } from "cli-progress";
import { type BatchOptions, extractFiles } from "./extract-files.ts";
import { type OutputOptions, openOutput } from "./open-output.ts";
import { summaryLine } from "./summary-line.ts";

const CLEAR_LINE = "\r\x1b[K";
const SAVE_CURSOR = "\x1b7";
const SET_UP = "kie: the embedded OCR engine was used. Run `kie setup` once to fetch PP-OCRv6, which reads better.\n";
/** Of a long list of parties, the first faults are enough to act on. */
const MAX_WARNINGS = 20;

export type ExtractCommandOptions = BatchOptions & OutputOptions;

const say = (message: string) => process.stderr.write(`kie: ${printable(message)}\n`);

/** Whether an earlier run drew this page, in a folder that lies among the documents. */
function isAnnotation(file: string, folder?: string): boolean {
  return folder !== undefined && /\.page-\d+\.png$/.test(file) && resolve(dirname(file)) === resolve(folder);
}

/** The files that our own output goes to, as in `kie extract . > fields.csv`. */
const outputFiles = (out?: string): BigIntStats[] =>
  [1, 2]
    .map((descriptor) => fstatSync(descriptor, { bigint: true }))
    .concat(out !== undefined && existsSync(out) ? statSync(out, { bigint: true }) : [])
    .filter((output) => output.isFile());

async function isAmong(file: string, others: BigIntStats[]): Promise<boolean> {
  if (others.length === 0) return false;
  const own = await stat(file, { bigint: true }).catch(() => undefined);
  return others.some(({ dev, ino }) => dev === own?.dev && ino === own.ino);
}

/** Runs `kie extract`, and resolves to whether every file was read. */
export async function extractCommand(paths: string[], options: ExtractCommandOptions): Promise<boolean> {
  const { format, fields, group, out, ...batch } = options;
  const memory = await openMemory(batch);
  for (const { message } of memory?.warnings.slice(0, MAX_WARNINGS) ?? []) say(message);
  const output = await openOutput(options, memory);
  const outputs = outputFiles(out);
  const files: string[] = [];
  for (const file of await listDocuments(paths, { onSkip: say })) {
    const isOurs = (isAnnotation(file, batch.annotate) && !paths.includes(file)) || (await isAmong(file, outputs));
    if (!isOurs && !(await output.owns?.(file))) files.push(file);
  }
  if (files.length === 0) throw new KieError("no-documents", `${paths.join(", ")}: there are no documents here.`);

  const [duplicates, tally] = [createDuplicates(), createTally()];
  const run = await output.begin(files, ({ outcome, identity }) => {
    duplicates.check(outcome, identity);
    tally.add(outcome);
  });
  const { pending } = run;
  const bar =
    process.stderr.isTTY && pending.length > 1
      ? new SingleBar({
          format: "{bar} {value}/{total} files, {eta_formatted} left",
          barsize: 30,
          clearOnComplete: true,
          forceRedraw: true,
          linewrap: true,
        })
      : undefined;
  let [done, failed] = [0, 0];
  let [embeddedOcr, isFinished, last] = [false, false, ""];
  bar?.start(pending.length, 0);
  try {
    for await (const { source, found } of extractFiles(pending, batch, run.stored)) {
      if (bar) process.stderr.write(CLEAR_LINE);
      const outcomes = found
        .filter(({ outcome }) => !run.has?.(outcome))
        .map(({ outcome, identity }) => duplicates.check(outcome, identity));
      for (const outcome of outcomes) {
        tally.add(outcome);
        embeddedOcr ||= "ocr" in outcome && outcome.ocr === "tesseract";
        if (!("error" in outcome)) continue;
        failed++;
        if (out !== undefined || !process.stdout.isTTY) say(outcome.error.message);
      }
      if (!(await run.write(source, outcomes))) return failed === 0;
      if (source !== last) bar?.update(++done);
      last = source;
      bar?.render();
    }
    isFinished = true;
  } finally {
    // The bar ends by going back to where the cursor was last saved, which would be above the results.
    if (bar) process.stderr.write(SAVE_CURSOR);
    bar?.stop();
    await run.close?.(isFinished);
  }
  if (embeddedOcr && !batch.ocr && !process.env.KIE_OCR && chooseOcr(batch).name === "tesseract")
    process.stderr.write(SET_UP);
  const summary = tally.summary();
  if (out !== undefined || summary.accepted + summary.review + summary.failed > 1) {
    say(summaryLine(summary, files.length - pending.length));
  }
  return failed === 0;
}
