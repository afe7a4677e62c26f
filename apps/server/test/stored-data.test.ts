// What earlier releases wrote must go on opening. The fixtures' README says how each was made.
import { cp, mkdir, readFile, rm, truncate, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { readDatasetFolder } from "@kie/datasets";
import { schemaShape } from "@kie/document";
import { firstManifest } from "@kie/extract";
import { beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { startServer } from "../scripts/review-client.js";
import { ConfirmedSet } from "../src/review/store/confirmed-set.ts";
import { scratchFolder } from "./review-documents.ts";

let root = "";
beforeEach(async () => {
  root = scratchFolder();
  onTestFinished(() => rm(root, { recursive: true }));
  await cp(join(import.meta.dirname, "../../trainer/test/fixtures/format-1"), root, { recursive: true });
});

const cut = (file) => () => truncate(join(root, file), 900);
const replace = (file, old, text) => async () =>
  writeFile(join(root, file), (await readFile(join(root, file), "utf8")).replace(old, text));

test("a data folder opens with its documents, its corrections and its fine-tuned model, which can be undone", async () => {
  const server = await startServer({ data: join(root, "data"), model: [`shop=${join(root, "tiny")}`] });
  onTestFinished(() => server.stop());
  const { documents } = await server.call("GET", "review");
  expect(documents.map(({ confirmed }) => Boolean(confirmed))).toEqual([false, true, true, true, true, true]);
  const exported = await server.call("GET", "review/types/shop/export?format=json");
  const { train } = await readDatasetFolder(join(root, "documents"));
  expect(exported.map(({ fields }) => ({ shop: fields.shop.value, total: fields.total.value }))).toEqual(
    train.slice(0, 5).map(({ fields }) => fields),
  );
  const comparisons = [{ source: "confirmed", documents: 2, new: { f1: 1, sureButWrong: 0 } }];
  expect(await server.runsOf("shop")).toMatchObject([{ number: 1, state: "switched", learnt: 3, comparisons }]);

  const extract = async () => server.call("POST", "extract?model=shop", await readFile(train[0].file));
  expect(await extract()).toMatchObject({ model: "tiny@1.0.0+lesson.1", fields: { total: { value: "17.44" } } });
  await server.call("DELETE", "review/types/shop/lessons/1");
  expect((await extract()).model).toBe("tiny@1.0.0");
});

test("a copy of the first receipt schema follows the shipped model, and keeps the user's own field", async () => {
  const [data, { schema }] = [join(root, "first"), await firstManifest("receipt")];
  const file = join(data, "datasets/receipt/schema.json");
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, JSON.stringify({ ...schema, fields: { ...schema.fields, items: { type: "amount" } } }));
  const server = await startServer({ data });
  onTestFinished(() => server.stop());
  const { id } = await server.add("till.txt", Buffer.from("Ace Cafe\nCake\t9.00\nTotal\t9.00"), "receipt");
  expect((await server.view(id)).values.groups).toEqual({});
  const { fields } = schemaShape.parse(JSON.parse(await readFile(file, "utf8")));
  expect([fields.items.type, fields.time.type, fields.tip.hidden]).toEqual(["amount", "time", undefined]);
});

describe("a corrected dataset", () => {
  const CORRECTED = "Copy paper A4, box of five reams";
  const asDataset = () => readDatasetFolder(join(root, "corrected"));
  const onThePage = () => ConfirmedSet.open(join(root, "corrected"), { fields: {} });

  test("opens for training, with its values and word labels", async () => {
    const { schema, train } = await asDataset();
    const [{ fields, groups, load }] = train;
    expect(schema.fields.iban.type).toBe("iban");
    expect(fields).toMatchObject({ docNbr: "LP-20417", docDate: "2026-05-14", totAmt: 600, paymentRef: null });
    expect(groups.items).toMatchObject([{ description: CORRECTED, amount: 258 }, { amount: 75 }, { amount: 167 }]);
    const described = (await load()).pages[0].words.filter(({ label }) => label === "items.description");
    expect(described.map(({ text }) => text).join(" ")).toContain(CORRECTED);
  });

  test("opens on the review page, with its correction", async () => {
    const [{ name, values }] = (await onThePage()).documents.values();
    expect(name).toBe("invoice.pdf");
    expect(values.groups.items[0].description).toMatchObject({ value: CORRECTED, pointed: true });
  });

  test.each([
    [
      "of a newer format",
      replace("corrected/labels.jsonl", '"formatVersion":1', '"formatVersion":99'),
      "newer-dataset",
      /labels\.jsonl, line 1: the line has format 99.*Upgrade KIE/,
    ],
    ["with half a line", cut("corrected/labels.jsonl"), "bad-labels", /labels\.jsonl, line 1: not valid JSON/],
    ["with half a schema", cut("corrected/schema.json"), "bad-schema", /schema\.json: not valid JSON/],
  ])("%s is refused by both, with the reason", async (_, damage, code, message) => {
    await damage();
    for (const open of [asDataset, onThePage]) {
      await expect(open()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
    }
  });
});
