import { createRequire } from "node:module";
import { Command } from "commander";
import { benchCommand } from "./bench-command.ts";
import { evaluateCommand } from "./evaluate-command.ts";
import { experimentCommand } from "./experiment/experiment-command.ts";
import { exportDatasetCommand } from "./export-dataset-command.ts";
import { rebuildCommand } from "./rebuild-command.ts";
import { setupCommand } from "./setup-command.ts";
import { synthCommand } from "./synth-command.ts";
import { trainCommand } from "./train-command.ts";

const program = new Command("trainer")
  .description("Trains and evaluates KIE models")
  .version(createRequire(import.meta.url)("../package.json").version);
for (const command of [
  trainCommand,
  evaluateCommand,
  exportDatasetCommand,
  synthCommand,
  experimentCommand,
  rebuildCommand,
  benchCommand,
  setupCommand,
]) {
  program.addCommand(command());
}

await program.parseAsync().catch((error: Error) => {
  // An error with a code, ours or the system's, says what the user can mend. Any other is a bug.
  console.error(`trainer: ${"code" in error ? error.message : error.stack}`);
  process.exitCode ||= 1;
});
