import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { useTorch } from "@kie/backend-torch";
import { layOutText } from "@kie/document";
import { createExtractor } from "@kie/extract";
import { tensorOps, toArray, toTensors, Weights } from "@kie/nn";
import { afterAll, beforeAll, expect, test } from "vitest";
import { schema, tinyReceipt, writeTinyEncoder } from "../../vibertgrid/test/tiny.ts";
import { METHODS, RECIPES, train } from "../src/index.ts";
import { carryWeights } from "../src/plan/carry-weights.ts";
import { matchFields } from "../src/plan/match-fields.ts";
import { planRun } from "../src/plan/plan.ts";
import { tinyModel, tinySettingsOf } from "./tiny-models.ts";

const root = mkdtempSync(join(tmpdir(), "kie-fine-tune-"));
const recipe = { ...RECIPES.quick, epochs: 4, rest: { learningRate: 5e-3, weightDecay: 0 } };
const datasetOf = (own, labelsOf) => ({
  schema: own,
  train: Array.from({ length: 40 }, (_, id) => {
    const { document, fields } = tinyReceipt(id);
    return { id: String(id), fields: labelsOf(fields), load: async () => document };
  }),
  test: [],
});

beforeAll(() => useTorch());
afterAll(() => rm(root, { recursive: true }));

test.each(METHODS)("%s scores its old tags as before when a field is put among them", (method) => {
  const [old, next] = [
    ["a", "c"],
    ["a", "b", "c"],
  ].map((fields) => tinyModel(method, "quick", fields));
  const stored = new Weights(old.parameters, { seed: 1 }).toArrays();
  const served = Object.fromEntries(Object.entries(stored).filter(([name]) => !name.startsWith("pixels")));
  const firstScores = (model, values) => {
    const ops = tensorOps(new Weights(model.parameters, { values }));
    const { data } = toArray(model.forward(ops, toTensors(model.encode(tinyReceipt(0).document))).emissions);
    return old.tags.map((tag) => data[model.tags.indexOf(tag)].toFixed(4));
  };
  expect(firstScores(next, carryWeights(served, old.tags, next))).toEqual(firstScores(old, stored));
});

test("fine-tuning learns a new field, keeps one that is no longer labelled, and ignores the names' case", async () => {
  const [encoder, from, out] = ["encoder", "base", "tuned"].map((name) => join(root, name));
  await writeTinyEncoder(encoder);
  const preset = { sources: { encoder }, settings: tinySettingsOf("feature-tagger") };
  const summary = await train(
    datasetOf(schema, (fields) => fields),
    { out: from, method: "feature-tagger", preset, recipe, storage: "int8" },
  );
  expect(summary.method).toBe("feature-tagger");

  const more = { fields: { Total: { type: "amount" }, cash: { type: "amount" } } };
  const dataset = datasetOf(more, ({ total }) => ({ Total: total, cash: "50.00" }));
  await expect(train(dataset, { out, from, method: "vibertgrid" })).rejects.toMatchObject({ code: "bad-option" });
  await train(dataset, { out, from, recipe });
  const extractor = await createExtractor({ model: out });
  const { document, fields } = tinyReceipt(500);
  const result = await extractor.extractDocument(document).finally(extractor.close);
  expect(Object.entries(result.fields).map(([name, field]) => [name, field?.text])).toEqual([
    ...Object.entries(fields),
    ["cash", "50.00"],
  ]);
});

test("running text gets the text-only method and a larger encoder, unless the method is named", async () => {
  const document = layOutText("The lender shall pay the sum to the borrower on the first day. ".repeat(12));
  const task = { pages: [{ document, spans: [] }], schema: { fields: { name: { type: "text" } } } };
  const [picked, named] = [await planRun(task, {}), await planRun(task, { method: "bert-bilstm-crf" })];
  expect(picked.method).toBe("bert-bilstm-crf");
  expect([picked, named].map(({ start }) => start.settings.encoder.hidden_size)).toEqual([384, 128]);
  const { method, identity, recipe } = picked;
  expect(await planRun({ ...task, begunWith: method }, {})).toMatchObject({ identity, recipe });
});

test("a field is matched with the model's field that stands in its places, and with none if none does", async () => {
  const pages = [1, 2, 3].map(tinyReceipt);
  const found = pages.map(({ spans: [, total] }) => [
    { ...total, field: "totAmt" },
    { ...total, field: "dueAmt" },
    { ...total, field: "dueAmt", start: total.end + 1, end: total.end + 2 },
  ]);
  const base = { schema: { fields: { dueAmt: {}, totAmt: {} } }, findSpans: async () => found };
  expect([...(await matchFields(base, pages, ["shop", "total"]))]).toEqual([["total", "totAmt"]]);
});

test("left to itself, train starts from the invoice model, and needs one pass to learn a total", async () => {
  const out = join(root, "picked");
  const log = [];
  const dataset = datasetOf({ fields: { Betrag: { type: "amount" } } }, ({ total }) => ({ Betrag: total }));
  const summary = await train(dataset, { out, epochs: 1, log: (line) => log.push(line) });
  expect(log.join()).toMatch(/layout-tagger.*starts from the shipped invoice model/s);
  expect(Object.keys(summary.validation.fields)).toEqual(["Betrag"]);
  expect(summary.validation.strict.f1).toBe(1);
});
