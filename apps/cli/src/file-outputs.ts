import { existsSync } from "node:fs";
import { access, constants, readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { KieError, printable } from "@kie/document";
import { writeFault, writeWhole } from "@kie/document/node";
import { createWorkbook, isExportedUbl, openUblFolder, type UblReport } from "@kie/export";
import type { Manifest, Outcome } from "@kie/extract";
import { type Output, resumedOutput } from "./output.ts";
import { print } from "./print.ts";

/** Finds out before a long run that its workbook can't be saved, or would take the place of a document. */
async function checkWorkbookPath(path: string): Promise<void> {
  const failing = (cause: Error) => Promise.reject(writeFault(path, cause));
  await access(dirname(path), constants.W_OK).catch(failing);
  const old = await readFile(path).catch((cause) => (cause.code === "ENOENT" ? undefined : failing(cause)));
  if (old?.length && !old.includes("xl/workbook.xml")) {
    throw new KieError("bad-arguments", `${path}: this file is no workbook, and would be lost. Name another.`);
  }
}

/** A workbook is one archive, so it is written when the run ends, even if that is early. */
export async function workbookOutput(manifests: Manifest[], fields?: string[], path?: string): Promise<Output> {
  if (path !== undefined) await checkWorkbookPath(path);
  else if (process.stdout.isTTY) throw new KieError("bad-arguments", "--format xlsx needs --out FILE.");
  const workbook = createWorkbook(
    manifests.map(({ schema }) => schema),
    fields,
  );
  let isEmpty = true;
  function add(outcome: Outcome): void {
    workbook.add(outcome);
    isEmpty = false;
  }
  async function save(): Promise<void> {
    if (isEmpty) return;
    const bytes = await workbook.bytes();
    if (path === undefined) return void (await print(bytes));
    await writeWhole(path, (partial) => writeFile(partial, bytes)).catch((cause) => {
      throw writeFault(path, cause);
    });
  }
  return {
    async begin(files, onEarlier) {
      const kept = await (path === undefined ? undefined : resumedOutput(path, manifests, "at-end"))?.begin(
        files,
        (found) => {
          add(found.outcome);
          onEarlier(found);
        },
      );
      return {
        pending: files,
        ...kept,
        async write(source, outcomes) {
          await kept?.write(source, outcomes);
          outcomes.forEach(add);
          return true;
        },
        close: (isFinished) => save().finally(() => kept?.close?.(isFinished)),
      };
    },
  };
}

function describe(report: UblReport): string[] {
  if ("error" in report) return [report.error.message];
  if ("skipped" in report) return [`${report.file}: not written, since ${report.skipped}`];
  const wanted = report.missing.map(({ term, name }) => `${name} (${term})`).join("; ");
  return [
    `${report.file}: written as ${report.ubl}`,
    wanted && `  EN 16931 also wants: ${wanted}`,
    report.leftOut.length > 0 ? `  Left out as uncertain: ${report.leftOut.join(", ")}` : "",
  ].filter(Boolean);
}

/** A folder's results are kept beside it if they can be, since accounting programs import all that it holds. */
async function resultsOf(folder: string): Promise<string> {
  const path = resolve(folder);
  const home = await access(dirname(path), constants.W_OK).then(
    () => dirname(path),
    (cause) => (cause.code === "ENOENT" ? dirname(path) : path),
  );
  return join(home, `.${basename(path)}.results.jsonl`);
}

/** Writes accepted invoices to a folder, and prints what became of each document. Files that are done are skipped. */
export async function ublOutput(manifests: Manifest[], folder?: string): Promise<Output> {
  if (folder === undefined) throw new KieError("bad-arguments", "--format ubl needs --out DIR.");
  const results = await resultsOf(folder);
  if (!existsSync(folder)) await rm(results, { force: true });
  const write = await openUblFolder(folder);
  return {
    owns: async (file) => resolve(dirname(file)) === resolve(folder) && isExportedUbl(file),
    async begin(files, onEarlier) {
      const kept = await resumedOutput(results, manifests).begin(files, onEarlier);
      return {
        ...kept,
        async write(source, outcomes) {
          for (const outcome of outcomes) {
            const report = await write(outcome);
            const lines = process.stdout.isTTY ? describe(report).map(printable) : [JSON.stringify(report)];
            // The files are the point, so the run goes on when nobody reads of them.
            await print(`${lines.join("\n")}\n`);
          }
          // Last, so that a run which is stopped in between writes the same files again.
          return kept.write(source, outcomes);
        },
      };
    },
  };
}
