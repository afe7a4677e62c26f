import { mkdtempSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createExtractor } from "@kie/extract";
import { afterAll, expect, test } from "vitest";
import { RECIPES, train } from "../src/index.ts";
import { startEngine } from "../src/start-engine.ts";
import { ticket } from "./fixtures/draw-tickets.js";
import { tinySettingsOf } from "./tiny-models.ts";

const root = mkdtempSync(join(tmpdir(), "kie-drawn-"));
afterAll(() => rm(root, { recursive: true }));

test("drawn pages teach a field that the dataset lacks, and a stopped run draws on where it was", async () => {
  await startEngine();
  const schema = { fields: { total: { type: "amount" }, seat: { type: "identifier" } } };
  const load = async () => ({ pages: [{ width: 99, height: 30, words: [{ text: "9.00", box: [9, 9, 49, 21] }] }] });
  const examples = Array.from({ length: 20 }, (_, id) => ({ id: String(id), fields: { total: "9.00" }, load }));
  const rate = { learningRate: 2e-2, weightDecay: 0 };
  const run = (name, more) =>
    train(
      { schema, train: examples, test: [] },
      {
        out: join(root, name),
        method: "layout-tagger",
        preset: { settings: tinySettingsOf("layout-tagger") },
        recipe: { ...RECIPES.quick, epochs: 2, batchSize: 1, text: rate, rest: rate },
        validation: [],
        drawn: { module: new URL("fixtures/draw-tickets.js", import.meta.url).href, options: { count: 3 } },
        ...more,
      },
    );
  await run("whole");
  const extractor = await createExtractor({ model: join(root, "whole") });
  const { fields } = await extractor.extractDocument(ticket(777).document).finally(extractor.close);
  expect(fields.seat.value).toBe("S777");

  const controller = new AbortController();
  const onProgress = ({ step }) => step === 3 && controller.abort(new Error("stop"));
  await expect(run("resumed", { signal: controller.signal, onProgress })).rejects.toThrow("stop");
  await expect(run("resumed", { drawn: undefined })).rejects.toThrow("differs in: drawn");
  await run("resumed");
  const [whole, resumed] = await Promise.all(
    ["whole", "resumed"].map((name) => readFile(join(root, name, "model.onnx"))),
  );
  expect(resumed.equals(whole)).toBe(true);
});
