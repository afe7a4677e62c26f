// A checkpoint resumes only if its run is planned as it was. The fixture is what the first release records of each kind
// of run. Never regenerate it: a preset or a recipe that changes leaves users' stopped runs behind.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { planRun } from "../src/plan/plan.ts";

const lines = readFileSync(new URL("fixtures/format-1-runs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
const document = { pages: [{ width: 99, height: 30, words: [{ text: "9.00", box: [9, 9, 49, 21] }] }] };
const pages = [{ document, spans: [{ field: "total", page: 0, start: 0, end: 1 }], unlabelled: [] }];

test.each(lines.map((line) => JSON.parse(line)))(
  "a run of $run.method with $options is planned as it was",
  async (stored) => {
    const plan = await planRun({ pages, fields: ["total"], begunWith: stored.run.method }, stored.options);
    expect({ method: plan.method, preset: plan.identity, recipe: JSON.stringify(plan.recipe) }).toEqual(stored.run);
  },
);
