import { KieError } from "@kie/document";
import { withProgress } from "@kie/train/terminal";
import { Argument, Command } from "commander";
import { positiveInteger, wholeNumber } from "../options/number-options.ts";

interface Options {
  count: number;
  seed: number;
  out: string;
  layouts?: number;
  wordsOnly?: boolean;
  templates?: string | true;
}

export function synthCommand(): Command {
  return new Command("synth")
    .description("generate labelled documents as a dataset folder")
    .addArgument(new Argument("<kind>", "what to generate").choices(["receipts", "invoices", "transfers"]))
    .requiredOption("--count <n>", "how many documents", positiveInteger)
    .option("--seed <n>", "the same seed gives the same documents", wholeNumber, 0)
    .requiredOption("--out <dir>", "a new or empty folder")
    .option("--layouts <n>", "invoices: how many suppliers take turns (default: one for each invoice)", positiveInteger)
    .option("--words-only", "invoices: write no images, which is much quicker")
    .option("--templates [dir]", "invoices, receipts: fill the shipped templates, or those in a folder")
    .action(synth);
}

async function synth(
  kind: "receipts" | "invoices" | "transfers",
  { count, seed, out, layouts, wordsOnly, templates }: Options,
): Promise<void> {
  if (kind !== "invoices" && (layouts || wordsOnly)) {
    throw new KieError("bad-option", `--layouts and --words-only are for invoices, not ${kind}. Leave them out.`);
  }
  if (templates && (kind === "transfers" || layouts)) {
    throw new KieError("bad-option", `--templates can't be used with ${layouts ? "--layouts" : kind}. Leave it out.`);
  }
  // Loaded here, so that the other commands don't wait for its fonts and word lists.
  const { writeFromTemplates, writeInvoices, writeReceipts, writeTransfers } = await import("@kie/synth");
  if (kind === "transfers") await withProgress(count, (onTransfer) => writeTransfers(out, { count, seed, onTransfer }));
  else if (templates) {
    const options = { count, seed, wordsOnly, templates: templates === true ? undefined : templates };
    await withProgress(count, (onDocument) => writeFromTemplates(kind, out, { ...options, onDocument }));
  } else if (kind === "invoices")
    await withProgress(count, (onInvoice) => writeInvoices(out, { count, seed, layouts, wordsOnly, onInvoice }));
  else await withProgress(count, (onReceipt) => writeReceipts(out, { count, seed, onReceipt }));
  console.error(`Wrote ${count} ${kind} to ${out}.`);
}
