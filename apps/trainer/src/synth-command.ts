import { Argument, Command } from "commander";
import { positiveInteger, wholeNumber } from "./number-options.ts";
import { withProgress } from "./with-progress.ts";

export function synthCommand(): Command {
  return new Command("synth")
    .description("generate labelled documents as a dataset folder")
    .addArgument(new Argument("<kind>", "what to generate").choices(["receipts", "transfers"]))
    .requiredOption("--count <n>", "how many documents", positiveInteger)
    .option("--seed <n>", "the same seed gives the same documents", wholeNumber, 0)
    .requiredOption("--out <dir>", "a new or empty folder")
    .action(synth);
}

async function synth(kind: string, { count, seed, out }: { count: number; seed: number; out: string }): Promise<void> {
  // Loaded here, so that the other commands don't wait for its fonts and word lists.
  const { writeReceipts, writeTransfers } = await import("@kie/synth");
  if (kind === "transfers") await withProgress(count, (onTransfer) => writeTransfers(out, { count, seed, onTransfer }));
  else await withProgress(count, (onReceipt) => writeReceipts(out, { count, seed, onReceipt }));
  console.error(`Wrote ${count} ${kind} to ${out}.`);
}
