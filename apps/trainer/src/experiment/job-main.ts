import { interruption } from "../run-training.ts";
import { runJob } from "./run-job.ts";

const [folder, mode] = process.argv.slice(2);
await runJob(folder, { probe: mode === "probe", signal: interruption() }).catch((error: Error) => {
  if (!("code" in error) || !process.send) console.error(error.stack);
  process.send?.(error.message);
  process.exitCode ||= 1;
});
