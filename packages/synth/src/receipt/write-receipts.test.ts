import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseWordsJson, readingOrder } from "@kie/document";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { generateReceipt, receiptSchema, writeReceipts } from "../index.ts";

function newFolder() {
  const folder = mkdtempSync(join(tmpdir(), "kie-synth-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

test("the folder holds the receipts that each seed and index give, in whatever order they are made", async () => {
  const folder = newFolder();
  await writeReceipts(folder, { count: 6, seed: 3 });
  const text = (name) => readFileSync(join(folder, name), "utf8");
  const lines = text("labels.jsonl")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toHaveLength(6);
  expect(JSON.parse(text("schema.json"))).toEqual(receiptSchema);

  for (const [index, { file, fields }] of [...lines.entries()].reverse()) {
    const receipt = await generateReceipt({ seed: 3, index });
    expect(fields).toEqual({ ...receipt.fields, ...receipt.groups });
    expect(readFileSync(join(folder, file)).equals(receipt.jpeg)).toBe(true);
    const [{ width, height, words }] = parseWordsJson(text(file.replace(".jpg", ".words.json"))).pages;
    expect(words).toMatchObject(receipt.document.pages[0].words);
    expect(words).toEqual(readingOrder(words));
    expect(await sharp(receipt.jpeg).metadata()).toMatchObject({ format: "jpeg", channels: 1, width, height });
    expect(Math.max(width, height)).toBe(1000);
  }
  await expect(writeReceipts(folder, { count: 1, seed: 3 })).rejects.toThrow("not empty");
});

test("seeds and indices don't share receipts", async () => {
  const made = await Promise.all(
    [
      [0, 0],
      [0, 1],
      [1, 0],
      [1, 1],
    ].map(([seed, index]) => generateReceipt({ seed, index })),
  );
  expect(new Set(made.map(({ fields }) => fields.total)).size).toBe(4);
});

test.each([
  [{ count: 0, seed: 1 }, "count"],
  [{ count: 2.5, seed: 1 }, "count"],
  [{ count: 1e9, seed: 1 }, "count"],
  [{ count: 1, seed: Number.NaN }, "seed"],
  [{ count: 1, seed: 2 ** 32 }, "seed"],
])("%o is refused before anything is written", async (options, name) => {
  const folder = newFolder();
  await expect(writeReceipts(folder, options)).rejects.toMatchObject({
    code: "bad-option",
    message: expect.stringContaining(name),
  });
  expect(readdirSync(folder)).toEqual([]);
});
