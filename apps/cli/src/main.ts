import { createRequire } from "node:module";
import { printable } from "@kie/document";
import { Command, Option } from "commander";
import { known, parties } from "./memory-options.ts";
import { ocr, ocrModels } from "./ocr-options.ts";
import { addServeCommands } from "./serve-commands.ts";

/** Nothing could be done, as opposed to 1: some files failed. */
const FATAL = 2;

// `print` hears of its own faults. A log that can't be written must not stop the work.
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

function fail(error: Error): void {
  process.stderr.write(`kie: ${"code" in error ? printable(error.message) : error.stack}\n`);
  process.exitCode = FATAL;
}

const program = new Command("kie")
  .description("Extracts typed fields from receipts, invoices and other documents")
  .version(createRequire(import.meta.url)("../package.json").version)
  .exitOverride(({ exitCode }) => process.exit(exitCode && FATAL));

program
  .command("extract")
  .description("print the fields of each file")
  .argument("<paths...>", "files, emails, ZIP archives, and folders of them")
  .option("--model <name|dir>", "receipt, invoice, or the folder of a trained model (default: picked for each file)")
  .option("--words <dir>", "take each file's words from the file with the same stem in this folder, and skip OCR")
  .addOption(ocr())
  .addOption(ocrModels())
  .addOption(known())
  .addOption(parties())
  .option("--locale <tag>", "settles dates, amounts and currencies that a document leaves ambiguous, such as en-GB")
  .option("--precision <share>", "the share of accepted values that should be right (default: 0.98)", Number)
  .option("--page-only", "ignore the XML of e-invoices")
  .option("--password <password>", "opens encrypted PDFs")
  .option("--split", "cut each file into its documents")
  .option("--annotate <dir>", "write each page to this folder with its fields drawn on")
  .option("--group <name>", "print CSV with a row for each record of this group, such as items")
  .option("--fields <names>", "keep only these fields, such as docNbr,totAmt")
  .option("--out <path>", "a file for the results, to which the same command adds what is missing; with ubl, a folder")
  .addOption(
    new Option("--format <format>", "default: table on a terminal, else jsonl").choices([
      "jsonl",
      "csv",
      "table",
      "xlsx",
      "ubl",
    ]),
  )
  .action(async (paths, options) => {
    const { extractCommand } = await import("./extract-command.ts");
    if (!(await extractCommand(paths, options))) process.exitCode ??= 1;
  });

program
  .command("setup")
  .description("fetch PP-OCRv6, which reads photos and scans better than the embedded engine (31 MB)")
  .action(async () => {
    const { downloadModels } = await import("@kie/read");
    process.stdout.write(`PP-OCRv6 is ready, in ${await downloadModels()}\n`);
  });

addServeCommands(program);

await program.parseAsync().catch(fail);
