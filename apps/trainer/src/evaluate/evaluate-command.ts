import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { type Dataset, type Example, isConll, sourceOf } from "@kie/datasets";
import { type Document, KieError, systemReason } from "@kie/document";
import {
  type Comparison,
  createJudge,
  type Evaluation,
  errorReport,
  evaluationOf,
  formatEvaluation,
  type Judged,
  outcomesOf,
  type PredictedDocument,
  readPredictions,
  type Truth,
  truthOf,
} from "@kie/evaluate";
import { createExtractor } from "@kie/extract";
import { createReader, type Reader } from "@kie/read";
import { openDataset, readCached } from "@kie/train/data";
import { withProgress } from "@kie/train/terminal";
import { Command, Option } from "commander";
import { printEntityScores } from "./evaluate-entities.ts";

interface EvaluateOptions {
  model?: string;
  predictions?: string;
  compare?: Comparison;
  ocr?: boolean;
  against?: string;
  save?: string;
  report?: string;
  pageOnly?: boolean;
  json?: boolean;
}

export function evaluateCommand(): Command {
  return new Command("evaluate")
    .description("score a model, or a file of predictions, on a dataset's test split")
    .argument(
      "<dataset>",
      "a dataset folder, CoNLL, or a folder in SROIE's layout; all of it is scored if it has no test split",
    )
    .option("--model <model>", "a shipped model's name, or a model folder")
    .addOption(
      new Option("--predictions <file>", "lines from `kie extract`, or of {id, fields}").conflicts([
        "model",
        "ocr",
        "save",
        "pageOnly",
      ]),
    )
    .addOption(
      new Option(
        "--compare <how>",
        "loose ignores case and spaces (default: value for typed labels and labels.csv, else exact)",
      ).choices(["exact", "loose", "value"]),
    )
    .option("--ocr", "ignore the dataset's words and read its images alone")
    .option("--page-only", "ignore the e-invoice XML that a PDF carries")
    .option("--against <file>", "other predictions, to compare with by McNemar's test")
    .option("--save <file>", "write the model's predictions to a new file")
    .option("--report <file>", "write a new HTML file that shows each error on its page")
    .option("--json", "print JSON, with scores as fractions")
    .action(async (path: string, options: EvaluateOptions) => {
      if (!options.model && !options.predictions) {
        throw new KieError("bad-arguments", "There is nothing to score. Give --model or --predictions.");
      }
      for (const [flag, file] of Object.entries({ save: options.save, report: options.report })) {
        if (file && existsSync(file)) {
          throw new KieError("output-exists", `${file}: it exists already. Choose a new name for --${flag}.`);
        }
      }
      if (options.model && isConll(path)) return printEntityScores(path, options.model, options);
      const reader = createReader({ eInvoice: !options.pageOnly });
      const evaluation = await evaluate(path, reader, options).finally(() => reader.close());
      console.log(options.json ? JSON.stringify(evaluation) : formatEvaluation(evaluation));
    });
}

async function evaluate(path: string, reader: Reader, options: EvaluateOptions): Promise<Evaluation> {
  const scored = ({ train, test }: Dataset): Example[] => (test.length > 0 ? test : train);
  const dataset = await openDataset(path, reader, scored);
  const [schema, examples] = [dataset.schema, scored(dataset)];
  const source = options.model && (await sourceOf(options.model));
  if (source && dataset.test.length === 0 && [source, join(source, "train")].includes(resolve(path))) {
    console.error(
      `warning: ${options.model} learnt from these documents, so it will do worse on new ones. Score a folder that it hasn't seen.`,
    );
  }
  if (options.ocr && examples.every(({ file, words }) => file === words)) {
    throw new KieError("bad-arguments", `${path}: it has words alone, so there is nothing for --ocr to read.`);
  }
  const judge = createJudge(schema, examples, options.compare);
  const rivals = options.against ? await readPredictions(options.against, examples) : undefined;
  const results = options.predictions ? await readPredictions(options.predictions, examples) : [];
  const extractor = options.model ? await createExtractor({ model: options.model }) : undefined;

  const truths: Truth[] = [];
  const lines: string[] = [];
  const problems = new Set<string>();
  const load = (example: Example, image: boolean): Promise<Document | undefined> =>
    (options.ocr ? readAnew(reader, example) : example.load({ image })).catch((error: unknown) => {
      if (!(error instanceof KieError)) throw error;
      problems.add(error.message);
      if (error.code !== "no-image") process.exitCode = 1;
      return undefined;
    });
  await withProgress(examples.length, async (advance) => {
    for (const example of examples) {
      const document = await load(example, Boolean(extractor));
      truths.push(truthOf(example, document ?? { pages: [] }, judge));
      if (extractor) {
        const result = document && (await extractor.extractDocument(document));
        results.push(result ?? { fields: {} });
        if (result && options.save) lines.push(`${JSON.stringify({ file: example.file, ...result })}\n`);
      }
      advance();
    }
  }).finally(() => extractor?.close());

  const consequence = extractor ? "Its values count as missed." : "Its values don't count as findable.";
  for (const problem of problems) console.error(`warning: ${problem} ${consequence}`);
  if (options.save) await create(options.save, lines.join(""));

  const judged = (some: PredictedDocument[]): Judged[] =>
    outcomesOf(
      truths,
      some.map(({ fields }) => fields),
      judge,
    );
  const outcomes = judged(results);
  const evaluation = evaluationOf(
    outcomes,
    results.map(({ status }) => status),
    judge,
    rivals && judged(rivals),
    extractor?.manifest.schema,
  );
  if (options.report) {
    const title = `${basename(options.model ?? options.predictions ?? "")} on ${basename(resolve(path))}`;
    await create(options.report, await errorReport({ title, schema, examples, evaluation, outcomes, load }));
    console.error(`Wrote the report to ${options.report}. It holds the documents' pages.`);
  } else if (!options.json && outcomes.some(({ right }) => !right)) {
    console.error("To see each error on its page, add --report errors.html.");
  }
  return evaluation;
}

async function readAnew(reader: Reader, { file, words }: Example): Promise<Document> {
  if (file === words) throw new KieError("no-image", `${file}: it has no image to read.`);
  return readCached(reader, file);
}

async function create(path: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    await writeFile(path, text, { flag: "wx" });
  } catch (cause) {
    const message = `${path}: it can't be written (${systemReason(cause as NodeJS.ErrnoException)}). Choose another path.`;
    throw new KieError("unwritable-file", message, { cause });
  }
}
