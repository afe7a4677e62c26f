import { Command } from "commander";
import { startEngine } from "./start-engine.ts";

export function setupCommand(): Command {
  return new Command("setup")
    .description("download TensorFlow and link its binding now, and not at the first training run")
    .action(async () => void (await startEngine()));
}
