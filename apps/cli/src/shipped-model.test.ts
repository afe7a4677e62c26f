import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { createExtractor } from "@kie/extract";
import { expect, test } from "vitest";

const SAMPLE = join(import.meta.dirname, "../../../samples/receipt.jpg");
const printed = {
  company: { value: "VERUWAY GRILL" },
  date: { text: "26/09/2025", value: "2025-09-26" },
  total: { value: "45.78", status: "accepted" },
  tax: { value: "7.63" },
  currency: { value: "GBP" },
};

test("with no options, the command reads the sample receipt, and loads no TensorFlow.js", async () => {
  const command = [join(import.meta.dirname, "../bin/kie.js"), "extract", SAMPLE];
  const env = { ...process.env, NODE_DEBUG: "module,esm" };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { env, maxBuffer: 2 ** 28 });
  expect(JSON.parse(stdout)).toMatchObject({ model: "receipt@1.0.0", fields: printed });
  expect(stderr.includes("onnxruntime-node")).toBe(true);
  expect(stderr.includes("@tensorflow/tfjs/dist")).toBe(false);
});

test("the library reads it from its bytes", async () => {
  const extractor = await createExtractor();
  expect((await extractor.extract(await readFile(SAMPLE))).fields).toMatchObject(printed);
  await extractor.close();
});
