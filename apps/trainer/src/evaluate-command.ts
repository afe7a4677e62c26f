import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { type Example, speltAs } from "@kie/datasets";
import { type Document, KieError } from "@kie/document";
import { createExtractor } from "@kie/extract";
import { createReader, type Reader } from "@kie/read";
import { Command, Option } from "commander";
import { COMPARISONS, type Comparison, chooseComparisons } from "./comparisons.ts";
import { formatEvaluation } from "./format-evaluation.ts";
import { type Evaluation, judgePredictions, type Truth, truthOf } from "./judge-predictions.ts";
import { openDataset } from "./open-dataset.ts";
import { readCached } from "./read-cached.ts";
import { type Prediction, readPredictions } from "./read-predictions.ts";
import { withProgress } from "./with-progress.ts";

interface EvaluateOptions {
  model?: string;
  predictions?: string;
  compare?: Comparison;
  ocr?: boolean;
  against?: string;
  save?: string;
  json?: boolean;
}

export function evaluateCommand(): Command {
  return new Command("evaluate")
    .description("score a model, or a file of predictions, on a dataset's test split")
    .argument(
      "<dataset>",
      "a dataset folder, or a folder in SROIE's layout; all of it is scored if it has no test split",
    )
    .option("--model <model>", "a shipped model's name, or a model folder")
    .addOption(
      new Option("--predictions <file>", "lines from `kie extract`, or of {id, fields}").conflicts([
        "model",
        "ocr",
        "save",
      ]),
    )
    .addOption(
      new Option(
        "--compare <how>",
        "loose ignores case and spaces (default: value for typed labels and labels.csv, else exact)",
      ).choices(COMPARISONS),
    )
    .option("--ocr", "ignore the dataset's words and read its images alone")
    .option("--against <file>", "other predictions, to compare with by McNemar's test")
    .option("--save <file>", "write the model's predictions to a new file")
    .option("--json", "print JSON, with scores as fractions")
    .action(async (path: string, options: EvaluateOptions) => {
      if (!options.model && !options.predictions) {
        throw new KieError("bad-arguments", "There is nothing to score. Give --model or --predictions.");
      }
      if (options.save && existsSync(options.save)) {
        throw new KieError("output-exists", `${options.save}: it exists already. Choose a new name for --save.`);
      }
      const reader = createReader();
      const evaluation = await evaluate(path, reader, options).finally(() => reader.close());
      console.log(options.json ? JSON.stringify(evaluation) : formatEvaluation(evaluation));
    });
}

async function evaluate(path: string, reader: Reader, options: EvaluateOptions): Promise<Evaluation> {
  const { schema, train, test } = await openDataset(path, reader);
  const examples = test.length > 0 ? test : train;
  if (options.ocr && examples.every(({ file, words }) => file === words)) {
    throw new KieError("bad-arguments", `${path}: it has words alone, so there is nothing for --ocr to read.`);
  }
  const compare = options.compare ?? (examples[0]?.fromSpreadsheet ? "value" : undefined);
  const judge = { schema, comparisons: chooseComparisons(schema, examples, compare) };
  const rivals = options.against ? await readPredictions(options.against, examples) : undefined;
  const predictions = options.predictions ? await readPredictions(options.predictions, examples) : [];
  const extractor = options.model ? await createExtractor({ model: options.model }) : undefined;

  const truths: Truth[] = [];
  const lines: string[] = [];
  const problems: string[] = [];
  const load = async (example: Example): Promise<Document> => {
    if (!options.ocr) return example.load({ image: Boolean(extractor) });
    if (example.file !== example.words) return readCached(reader, example.file);
    throw new KieError("no-image", `${example.file}: it has no image to read.`);
  };
  await withProgress(examples.length, async (advance) => {
    for (const example of examples) {
      const document = await load(example).catch((error: unknown) => {
        if (!(error instanceof KieError)) throw error;
        problems.push(error.message);
        if (error.code !== "no-image") process.exitCode = 1;
        return undefined;
      });
      truths.push(truthOf(example, document ?? { pages: [] }, judge));
      if (extractor) {
        const result = document && (await extractor.extractDocument(document));
        predictions.push(result?.fields ?? {});
        if (result) lines.push(`${JSON.stringify({ file: example.file, ...result })}\n`);
      }
      advance();
    }
  }).finally(() => extractor?.close());

  const consequence = extractor ? "Its values count as missed." : "Its values don't count as findable.";
  for (const problem of problems) console.error(`warning: ${problem} ${consequence}`);
  if (options.save) {
    await mkdir(dirname(options.save), { recursive: true });
    await writeFile(options.save, lines.join(""), { flag: "wx" });
  }
  // A header's letter case need not be the model's.
  const names = Object.keys(schema.fields);
  const renamed = (fields: Prediction): Prediction =>
    Object.fromEntries(names.map((name) => [name, fields[speltAs(name, Object.keys(fields))]]));
  return judgePredictions(truths, predictions.map(renamed), judge, rivals?.map(renamed));
}
