import { createHash } from "node:crypto";
import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { spanFields } from "@kie/document";
import { SHIPPED } from "@kie/extract";
import { GENERATORS, writeInvoices } from "@kie/synth";
import { afterAll, expect, test } from "vitest";
import drawPages from "./draw-pages.ts";
import { recipeData } from "./recipe-data.ts";
import { labelledByHash } from "./sources/labelled-by-hash.ts";

const [receipt] = SHIPPED;
const work = mkdtempSync(join(tmpdir(), "kie-recipe-"));
afterAll(() => rm(work, { recursive: true }));

const dataOf = (train, validation, folders) =>
  recipeData({ schema: receipt.schema, recipe: { train, validation, drawn: [] } }, { folders, work });

test.each(SHIPPED)("the $name recipe has each source, and holds one share out of each dataset", ({ recipe }) => {
  const shares = new Map();
  for (const { generator, dataset, heldOut = 0.1 } of [...recipe.train, ...recipe.drawn, ...recipe.validation]) {
    expect(Object.keys(generator ? GENERATORS : recipe.datasets)).toContain(generator ?? dataset);
    expect(shares.get(dataset) ?? heldOut).toBe(heldOut);
    shares.set(dataset, heldOut);
  }
});

test("a recipe's documents are repeated and renamed as it says, and have only the model's fields", async () => {
  const real = join(work, "real");
  await writeInvoices(real, { count: 10, seed: 99, wordsOnly: true });
  const source = { dataset: "real", heldOut: 0.2, rename: { totAmt: "total" } };
  const generated = { generator: "receipts", seed: 2, count: 1 };
  const { train, validation } = await dataOf([{ ...source, repeats: 3 }], [source, generated], { real });
  expect([train.length, validation.length]).toEqual([8 * 3, 2 + 1]);
  expect(new Set([...train, ...validation].map(({ file }) => file)).size).toBe(11);
  expect(Object.keys(train[0].fields).sort()).toEqual(["currency", "total"]);
});

test("an issuer's documents are all learnt from, or all held out", async () => {
  for (const shop of ["ash", "birch", "cedar", "elm"]) {
    for (const day of ["01", "02"]) await writeFile(join(work, `${shop}_${day}052020_1250_blocks.json`), "");
  }
  async function shopsAt(heldOut) {
    const sources = [{ dataset: "softmatic", heldOut }];
    const { train, validation } = await dataOf(sources, sources, { softmatic: work });
    return [train, validation].map((part) => part.map(({ issuer }) => issuer));
  }
  const [learnt, held] = await shopsAt(0.25);
  expect([learnt.length, held.length, learnt.includes(held[0]), held[0] === held[1]]).toEqual([6, 2, false, true]);
  expect((await shopsAt(1))[0]).toEqual([]);
  expect((await shopsAt(0))[1]).toEqual([]);
});

test("labels find their file by its content, and a folder without it is refused", async () => {
  const [file, labels] = [join(work, "any name.pdf"), join(work, "labels.jsonl")];
  const sha256 = createHash("sha256").update("content").digest("hex");
  await writeFile(labels, JSON.stringify({ sha256, type: "receipt", issuer: "a", fields: { total: "9.00" } }));
  const source = labelledByHash("toy", pathToFileURL(labels));
  await writeFile(file, "other content");
  await expect(source(work)).rejects.toThrow("only 0 of the 1 labelled files of toy");
  await writeFile(file, "content");
  expect(await source(work)).toMatchObject([{ file, fields: { total: "9.00" } }]);
});

test.each(SHIPPED)("the $name recipe's drawn pages are tagged, and new in each step", async ({ recipe, schema }) => {
  const options = { schema, sources: recipe.drawn.map(({ generator }) => ({ generator, pages: 1 })) };
  const [first, again, next] = await Promise.all([0, 0, 1].map((step) => drawPages(options, 0, step)));
  expect(again).toEqual(first);
  expect(first.length).toBeGreaterThanOrEqual(recipe.drawn.length);
  for (const page of first) expect(next).not.toContainEqual(page);
  expect(first.map(({ document }) => document.pages.length)).toEqual(first.map(() => 1));
  const tagged = first.flatMap(({ spans }) => spans.map(({ field }) => field));
  expect(tagged.length).toBeGreaterThan(5);
  expect(Object.keys(spanFields(schema))).toEqual(expect.arrayContaining(tagged));
});
