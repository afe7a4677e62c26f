import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { readDatasetFolder, tagDocument } from "@kie/datasets";
import { cleanText, fold, isValidIban, pageText, spanFields } from "@kie/document";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { piecesOf, plainText } from "../page/text.ts";
import { compose } from "./compose.ts";
import { genitive } from "./fill.ts";
import { generateTransfer, randomOf } from "./generate-transfer.ts";
import { transferSchema } from "./schema.ts";
import { STOCKS } from "./splits.ts";
import { writeTransfers } from "./write-transfers.ts";

const range = (length) => [...Array(length).keys()];
const letters = (split) => range(200).map((index) => compose(split, index, randomOf({ seed: 0, index, split })));
const [train, held] = [letters("train"), letters("test")];
const cellsOf = ({ rows }) => rows.flatMap((row) => row.cells ?? []);

function expectApart(itemsOf, least) {
  const [first, second] = [train, held].map((some) => new Set(some.flatMap(itemsOf)));
  expect(Math.min(first.size, second.size)).toBeGreaterThanOrEqual(least);
  expect([...first].filter((item) => second.has(item))).toEqual([]);
}

test("the splits share no three words in a row, outside of the values", () => {
  const pieces = (letter) => cellsOf(letter).flatMap(({ text }) => piecesOf(text).filter(({ field }) => !field));
  const triples = ({ text }) =>
    Array.from(fold(text).matchAll(/(?<!\p{L})(?=(\p{L}+ \p{L}+ \p{L}+))/gu), ([, words]) => words);
  expectApart((letter) => pieces(letter).flatMap(triples), 200);
});

test("the splits share no party, bank or description", () => {
  const names = ({ fields, transactions }) => [
    fields.sender,
    fields.senderBank,
    ...transactions.flatMap(({ recipient, bank }) => [recipient, bank ?? []].flat()),
  ];
  // The name proper comes first, ahead of such words as "Ltd".
  expectApart((letter) => names(letter).map((name) => fold(name).match(/^(?:bank of |turkiye )?(\S+)/)[1]), 200);
  expectApart(({ transactions }) => transactions.flatMap(({ description }) => description ?? []).map(fold), 30);
});

test("the splits share no order of blocks, typeface, table or table heading", () => {
  expectApart(({ layout }) => layout.replace(/[\^>]/g, ""), 5);
  expectApart(({ sheet }) => sheet.words.map(({ type }) => type.family), 3);
  const tableRows = ({ rows }) => rows.filter(({ cells }) => cells?.length > 1).map(({ cells }) => cells);
  const columns = (letter) =>
    tableRows(letter)
      .slice(1)
      .map((cells) => cells.map(({ text }) => text.field).join());
  expectApart(columns, STOCKS.test.tables.length);
  expectApart((letter) => tableRows(letter)[0]?.map(({ text }) => fold(plainText(text))) ?? [], 12);
});

test("letters have as many transactions as their kind says, and accounts that pass their checksum", () => {
  for (const { kind, fields, transactions } of [...train, ...held]) {
    expect(transactions.length > 1).toBe(kind.transactions === "many");
    const accounts = [fields.senderIban, ...transactions.map(({ iban }) => iban)];
    expect(accounts.filter((iban) => !isValidIban(iban.replaceAll(" ", "")))).toEqual([]);
  }
  expect(new Set(held.map(({ kind }) => `${kind.language} ${kind.transactions} ${kind.form}`)).size).toBe(8);
});

// Nothing shows whether the stop after "Ltd" is the name's or the sentence's.
const stopless = (text) => text.replace(/(?<= Ltd)\.$/i, "");

test("on a clean page, the labelled words are the values, in order, once the schema has cleaned them", () => {
  for (const index of range(120)) {
    const { document, fields, groups } = generateTransfer({
      seed: 1,
      index,
      split: index % 3 ? "train" : "test",
      clean: true,
    });
    const { spans } = tagDocument(document, fields, transferSchema, groups, { exact: true });
    for (const [name, field] of Object.entries(spanFields(transferSchema))) {
      const texts = spans
        .filter((span) => span.field === name)
        .map(({ start, end }) => cleanText(field, pageText({ words: document.pages[0].words.slice(start, end) })))
        .map(stopless);
      if (name in fields) expect(new Set(texts)).toEqual(new Set([stopless(fields[name])]));
      else
        expect(texts).toEqual(groups.transactions.flatMap((record) => record[name.split(".")[1]] ?? []).map(stopless));
    }
  }
});

test.each([
  ["Ela Koç", "'un"],
  ["IŞIK", "'ın"],
  ["Ali", "'nin"],
  ["Gür", "'ün"],
  ["Ege A.Ş.", "'nin"],
])("the genitive of %s ends in %s", (name, ending) => expect(genitive(name, "tr")).toBe(ending));

test("the data is frozen: published scores were measured on these letters", () => {
  const faxes = range(40).map((index) => {
    const { document, fields, groups } = generateTransfer({ seed: 0, index, split: index % 3 ? "train" : "test" });
    return [fields, groups, document.pages[0].words.map(({ text, label }) => [text, label])];
  });
  const texts = [...train, ...held].map((letter) => cellsOf(letter).map(({ text }) => plainText(text)));
  expect(
    createHash("sha256")
      .update(JSON.stringify([faxes, texts]))
      .digest("hex"),
  ).toBe("9756ba1e2b1ce0f0762665ac53e1019b5ca0c2e504899743abdcb4000aef1609");
});

test("the folder has both splits, with each letter's kind in its name", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kie-synth-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeTransfers(folder, { count: 5, seed: 2 });
  const dataset = await readDatasetFolder(folder);
  expect([dataset.train.length, dataset.test.length]).toEqual([4, 1]);
  expect(dataset.schema).toEqual(transferSchema);
  const { kind, fields, groups, document } = generateTransfer({ seed: 2, index: 3 });
  const example = dataset.train[3];
  const id = `transfer-2-train-000003-bulk-${kind.language}-many-${kind.form}`;
  expect(example).toMatchObject({ id, fields, groups, exact: true });
  expect(await example.load()).toEqual(document);
  const { width, height } = document.pages[0];
  expect(await sharp(example.file).metadata()).toMatchObject({ format: "png", width, height });
});
