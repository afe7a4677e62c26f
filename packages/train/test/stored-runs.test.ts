// A checkpoint resumes only if its run is planned as it was. The fixture is what the first release records of each kind
// of run. Never regenerate it: a preset or a recipe that changes leaves users' stopped runs behind.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openBaseModel } from "../src/plan/base-model.ts";
import { asBegun } from "../src/plan/first-model.ts";
import { planRun } from "../src/plan/plan.ts";

const lines = readFileSync(new URL("fixtures/format-1-runs.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n");
const document = { pages: [{ width: 99, height: 30, words: [{ text: "9.00", box: [9, 9, 49, 21] }] }] };
const pages = [{ document, spans: [{ field: "total", page: 0, start: 0, end: 1 }], unlabelled: [] }];

test.each(lines.map((line) => JSON.parse(line)))(
  "a run of $run.method with $options is planned as it was",
  async (stored) => {
    const plan = await planRun(
      { pages, schema: { fields: { total: { type: "amount" } } }, begunWith: stored.run.method },
      stored.options,
    );
    expect({ method: plan.method, preset: plan.identity, recipe: JSON.stringify(plan.recipe) }).toEqual(stored.run);
  },
);

test.each([
  ["invoice", "feature-tagger"],
  ["receipt", "vibertgrid-bilstm-crf"],
])("a run from the %s model that began as a %s goes on with the first release's network", async (name, method) => {
  const today = await openBaseModel(name);
  const base = await asBegun(today, method);
  const plan = await planRun({ pages, schema: base.schema, base, begunWith: method }, {});
  expect([plan.method, plan.origins[0].split("+")[0]]).toEqual([method, `${name}@1.1.0`]);
  expect(plan.start.tokenizer.json.model.vocab.total).toBe(2561);
  expect(await asBegun(today, today.method)).toBe(today);
});
