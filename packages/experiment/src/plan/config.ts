import { basename } from "node:path";
import { parseFile } from "@kie/datasets";
import { parseJson } from "@kie/document";
import { METHODS } from "@kie/train/names";
import { FEATURE_NAMES } from "@kie/word-features";
import { z } from "zod";
import { BENCHMARKS, type BenchmarkName } from "../benchmarks/benchmarks.ts";

/** These name folders. */
const name = z.string().regex(/^\w[\w+-]*$/, "use only letters, digits, + and -");
const names = z.array(z.string()).min(1);
const count = z.int().positive();

const armShape = z.strictObject({
  /** Only the training documents whose ids hold this text. */
  match: z.string().optional(),
  /** Only this share of them. A smaller share is part of every larger one. */
  share: z.number().positive().max(1).optional(),
  /** Measures each feature's importance on the validation documents. */
  importance: z.boolean().optional(),
  /** Leaves out the features that mattered least to the same method and seed in an earlier arm. */
  select: z.strictObject({ from: name, drop: count }).optional(),
});

const testShape = z.strictObject({
  /** Only the test documents whose ids hold each of these. */
  match: names.optional(),
  /** Only these fields' entities, and none that is one of the words `without`. */
  fields: names.optional(),
  without: names.optional(),
});

const tableShape = z.strictObject({
  title: z.string(),
  arms: names,
  /** All by default. */
  tests: names.optional(),
  metrics: names,
  /** `size` draws the scores against the number of training documents. */
  chart: z.enum(["dots", "size"]).default("dots"),
  /** The paper's figures by `arm / test / metric`, in the order of the methods. */
  paper: z.record(z.string(), z.array(z.string().nullable())).default({}),
});

const configShape = z
  .strictObject({
    title: z.string(),
    /** Paragraphs for the top of the report. */
    notes: z.array(z.string()).default([]),
    /** What to generate if no dataset is given, and for how many training documents. */
    generate: z
      .strictObject({ kind: z.string(), size: count, paperSize: count, options: z.array(z.string()).default([]) })
      .optional(),
    /** For each run, unless the preset is `paper` or the epochs are given. */
    minutes: z.number().positive(),
    methods: z.array(z.enum(METHODS)).min(1),
    /** In place of the `quick` preset's own. */
    encoder: z.string().optional(),
    /** The only fields to learn. */
    fields: names.optional(),
    features: z.array(z.enum(FEATURE_NAMES)).min(1).optional(),
    /** Whether a model is judged by the values that it gives, or by its spans. */
    score: z.enum(["values", "entities"]),
    /** The data is this public set as its makers lay it out, and values are scored in its way. */
    benchmark: z.enum(Object.keys(BENCHMARKS) as BenchmarkName[]).optional(),
    /** The ways of training each method. */
    arms: z.record(name, armShape),
    tests: z.record(z.string(), testShape),
    tables: z.array(tableShape),
  })
  .superRefine(({ arms, tests, tables, features }, context) => {
    const fault = (message: string): void => context.addIssue({ code: "custom", message });
    const order = Object.keys(arms);
    for (const [arm, { select, importance }] of Object.entries(arms)) {
      if (importance && !features) fault(`"${arm}" measures importance, so list the features`);
      if (select && !(arms[select.from]?.importance && order.indexOf(select.from) < order.indexOf(arm))) {
        fault(`"${arm}" must select from an earlier arm that measures importance`);
      }
      if (select && select.drop >= (features?.length ?? 0)) fault(`"${arm}" would drop every feature`);
    }
    for (const table of tables) {
      const unknown = [
        ...table.arms.filter((arm) => !arms[arm]),
        ...(table.tests ?? []).filter((test) => !tests[test]),
      ];
      for (const one of unknown) fault(`the table "${table.title}" names "${one}", which is not defined`);
    }
  });

export type Config = z.infer<typeof configShape> & { name: string };
export type Arm = z.infer<typeof armShape>;
export type Test = z.infer<typeof testShape>;
export type Table = z.infer<typeof tableShape>;

export async function readConfig(path: string): Promise<Config> {
  const config = await parseFile(path, (text) => parseJson(text, configShape, "bad-experiment"));
  return { ...config, name: basename(path, ".json") };
}
