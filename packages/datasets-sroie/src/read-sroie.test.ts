import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tagDocument } from "@kie/datasets";
import { cleanText, pageText } from "@kie/document";
import { scoreFields } from "@kie/metrics";
import { expect, onTestFinished, test, vi } from "vitest";
import { isSroieFolder, readSroie } from "./index.ts";

function smallSroie() {
  const root = mkdtempSync(join(tmpdir(), "kie-sroie-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const part of ["box", "entities", "img"]) mkdirSync(join(root, "test", part), { recursive: true });
  for (const id of ["a", "b"]) {
    writeFileSync(join(root, `test/box/${id}.txt`), "10,5,130,5,130,25,10,25,1, MILL LANE\r\n");
    writeFileSync(join(root, `test/entities/${id}.txt`), '{"address": "1, MILL LANE", "total": ""}');
  }
  writeFileSync(join(root, "test/img/a.jpg"), "");
  return root;
}

test("a scan goes to the reader, and a receipt without one is its words", async () => {
  const [root, read] = [smallSroie(), vi.fn()];
  const [a, b] = (await readSroie(root, read)).test;
  await a.load();
  expect((await b.load()).pages).toMatchObject([{ width: 140, height: 30, words: { length: 3 } }]);
  expect(read.mock.calls).toEqual([[join(root, "test/img/a.jpg"), { words: join(root, "test/box/a.txt") }]]);
  expect(a.fields).toEqual({ address: "1, MILL LANE" });
});

test("the root and a split's folder are SROIE, and nothing else is", async () => {
  const root = smallSroie();
  const paths = ["", "test", "test/box", "test/box/a.txt", "nowhere"];
  expect(paths.map((path) => isSroieFolder(join(root, path)))).toEqual([true, true, false, false, false]);
  expect(await readSroie(join(root, "test"))).toMatchObject({ train: [], test: { length: 2 } });
  await expect(readSroie(join(root, "test/box"))).rejects.toMatchObject({ code: "not-a-dataset" });
});

test("a receipt without its box file is an error", async () => {
  const root = smallSroie();
  rmSync(join(root, "test/box/b.txt"));
  await expect(readSroie(root)).rejects.toThrow(/Add box\/b\.txt/);
});

const published = join(import.meta.dirname, "../../../../shared/data/sroie");

/** Scores the first span that the aligner gives each field, as if a model had predicted it. */
async function scoreOfTags(examples, schema) {
  const items = [];
  for (const { fields, load } of examples) {
    const { document, spans } = tagDocument(await load(), fields, schema);
    const [{ words }] = document.pages;
    const texts = spans.map(({ field, start, end }) => [
      field,
      cleanText(schema.fields[field], pageText({ words: words.slice(start, end) })),
    ]);
    items.push({ truth: fields, predicted: Object.fromEntries(texts.reverse()), text: pageText({ words }) });
  }
  return scoreFields(items);
}

test("all 973 receipts load, and aligned words give back the values", async ({ skip }) => {
  skip(!existsSync(published), "SROIE is not in ../shared/data");
  const { schema, train, test: held } = await readSroie(published);
  expect([train.length, held.length]).toEqual([626, 347]);
  expect((await scoreOfTags(held, { fields: {} })).findable.count).toBe(1290);
  const { strict, findable } = await scoreOfTags(train, schema);
  expect(strict.f1).toBeGreaterThan(0.93);
  expect(findable.accuracy).toBeGreaterThan(0.994);
});
