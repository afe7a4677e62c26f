// Runs `trainer bench` and the PyTorch baseline in turn, and prints a Markdown table of their times.
//   node scripts/compare-speed.js PYTHON BASELINE.py [--page NAME] [--head NAME] [--device cuda] [--repeats N]
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { parseArgs } from "node:util";

const PAGES = {
  receipt: [],
  dense: "--words 600 --tokens 1200 --width 608".split(" "),
  middling: "--words 330 --tokens 700 --height 704 --width 544".split(" "),
};
/** Runs the baseline as it is, and then prints its peak memory, which Linux gives in kB. */
const WITH_PEAK = `import resource, runpy, sys
sys.argv.pop(0)
runpy.run_path(sys.argv[0], run_name="__main__")
print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024)`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    page: { type: "string" },
    head: { type: "string", default: "bilstm-crf" },
    device: { type: "string", default: "cpu" },
    repeats: { type: "string", default: "3" },
  },
});
const [python, baseline] = positionals;
const { head, device, repeats } = values;
const onCpu = device === "cpu";
const trainer = join(import.meta.dirname, "../apps/trainer/bin/trainer.js");
const linesOf = (program, args) =>
  execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] })
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

const time = (seconds) => `${Number((1000 * seconds).toPrecision(3)).toLocaleString("en")} ms`;
const gigabytes = (megabytes) => (megabytes / 1024).toFixed(1);
const printRow = (cells) => console.log(`| ${cells.join(" | ")} |`);

/** Both baselines' times, and ours beside the faster. Without bfloat16 in the processor, that is the plain one. */
const beside = (ours, theirs) => [...theirs.map(time), `${time(ours)} (${(Math.min(...theirs) / ours).toFixed(2)}x)`];

const columns = ["Page", "Preset", "Training: tuned", "Plain", "KIE"];
if (onCpu) columns.push("Peak GB: tuned, KIE", "Inference: tuned", "Plain", "KIE");
printRow(columns);
printRow(columns.map(() => "---"));
for (const page of values.page ? [values.page] : Object.keys(PAGES)) {
  for (const preset of ["paper", "small"]) {
    const flags = Object.entries({ preset, head, device, repeats })
      .flatMap(([name, value]) => [`--${name}`, value])
      .concat(PAGES[page]);
    const [ours] = linesOf(process.execPath, [trainer, "bench", ...flags, ...(onCpu ? [] : ["--only", "train"])]);
    const [[tuned, peak], [plain]] = [["--tuned"], []].map((more) =>
      linesOf(python, ["-c", WITH_PEAK, baseline, ...flags, ...more]),
    );
    const cells = [page, preset, ...beside(ours.train_s, [tuned.train_s, plain.train_s])];
    if (onCpu) {
      cells.push([peak, ours.train_peak_mb].map(gigabytes).join(", "));
      cells.push(...beside(ours.infer_s, [tuned.infer_s, plain.infer_s]));
    }
    printRow(cells);
  }
}
