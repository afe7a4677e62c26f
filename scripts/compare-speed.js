// Runs `trainer bench` and the PyTorch baseline in turn, and prints a Markdown table of their times.
//   node scripts/compare-speed.js PYTHON BASELINE.py [flags for both]
import { execFileSync } from "node:child_process";
import { join } from "node:path";

const [python, baseline, ...flags] = process.argv.slice(2);
const trainer = join(import.meta.dirname, "../apps/trainer/bin/trainer.js");
const measure = (program, args) => JSON.parse(execFileSync(program, args, { stdio: ["ignore", "pipe", "inherit"] }));

console.log(
  "| Preset | Head | Training: KIE | PyTorch | Ratio | Inference: KIE | PyTorch | Ratio | KIE's peak memory |",
);
console.log(`|${" --- |".repeat(9)}`);
for (const preset of ["paper", "small"]) {
  for (const head of ["bilstm-crf", "linear"]) {
    const shared = ["--preset", preset, "--head", head, ...flags];
    const [ours, theirs] = [
      measure(process.execPath, [trainer, "bench", ...shared]),
      measure(python, [baseline, ...shared]),
    ];
    const times = ["train_s", "infer_s"].flatMap((key) => [
      `${ours[key].toFixed(3)} s`,
      `${theirs[key].toFixed(3)} s`,
      `${(theirs[key] / ours[key]).toFixed(2)}x`,
    ]);
    console.log(`| ${[preset, head, ...times, `${(ours.train_peak_mb / 1024).toFixed(1)} GB`].join(" | ")} |`);
  }
}
