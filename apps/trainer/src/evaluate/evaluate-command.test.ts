import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { splitLine } from "@kie/document";
import { createExtractor } from "@kie/extract";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { evaluateCommand } from "./evaluate-command.ts";

vi.mock("@kie/extract", () => ({ createExtractor: vi.fn() }));

let folder = "";
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "kie-evaluate-"));
  vi.spyOn(console, "log").mockImplementation(() => {});
  vi.spyOn(console, "error").mockImplementation(() => {});
});
afterEach(() => {
  rmSync(folder, { recursive: true });
  vi.restoreAllMocks();
  process.exitCode = undefined;
});

function writeLines(name, rows) {
  writeFileSync(join(folder, name), rows.map((row) => JSON.stringify(row)).join("\n"));
  return join(folder, name);
}

/** A split whose documents, named 0, 1, …, are each a line of text. */
function writeSplit(split, documents) {
  mkdirSync(join(folder, split));
  const labels = documents.map(([text, fields], id) => {
    writeLines(`${split}/${id}.words.json`, [
      { pages: [{ width: 300, height: 20, words: splitLine(text, [0, 0, 300, 20]) }] },
    ]);
    return { file: `${id}.words.json`, fields };
  });
  writeLines(`${split}/labels.jsonl`, labels);
}

async function run(...args) {
  await evaluateCommand().parseAsync([folder, ...args], { from: "user" });
  return console.log.mock.lastCall[0];
}
const scores = async (...args) => JSON.parse(await run("--json", ...args));

const receipts = [
  ["Blue Door 9.00", { shop: "Blue Door", total: "9.00" }],
  ["Red Wind0w 4.50", { shop: "Red Window", total: "4.50" }],
];

test("the test split's printed labels are compared exactly, or loosely on request", async () => {
  writeSplit("train", [["1.00", { total: "1.00" }]]);
  writeSplit("test", receipts);
  const file = writeLines("p.jsonl", [{ id: "0", fields: { shop: "BLUEDOOR", total: "9.00" } }]);
  expect(await scores("--predictions", file)).toMatchObject({
    documents: 2,
    strict: { precision: 1 / 2, recall: 1 / 4 },
    findable: { right: 1, count: 3 },
    accepted: null,
  });
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining('no line for 1 of the documents, such as "1"'));
  expect((await scores("--predictions", file, "--compare", "loose")).strict.precision).toBe(1);
  expect(await run("--predictions", file)).toMatch(/^total +exact +100\.00 +50\.00 +66\.67 +50\.00 +2 +- +-$/m);
});

test("typed labels are compared by value, and a null or misread one is wrong", async () => {
  const invoice = ["#17 1.234 03/04/2026", { number: "17", total: 1234, date: "2026-04-03" }];
  writeSplit("test", [invoice, invoice]);
  const fields = (total, date) => ({
    number: { text: "#17", value: "17", status: "review" },
    total: { text: "1.234", value: total, status: "accepted" },
    date: { text: "03/04/2026", value: date, status: "review" },
  });
  const file = writeLines("p.jsonl", [
    { file: "scans/0.jpg", fields: fields("1234.00", "2026-04-03") },
    { file: "scans/1.jpg", fields: fields("1.234", null) },
  ]);
  expect(await scores("--predictions", file)).toMatchObject({
    strict: { precision: 4 / 6, recall: 4 / 6 },
    findable: { right: 4, count: 6 },
    accepted: { share: 2 / 6, precision: 1 / 2 },
    fields: { number: { compare: "value", strict: { f1: 1 } } },
  });
});

test("a spreadsheet's labels are compared by value, whatever the letter case of its header", async () => {
  writeSplit("test", [["2.016,00 25 Dec 2026", {}]]);
  rmSync(join(folder, "test/labels.jsonl"));
  writeFileSync(join(folder, "test/labels.csv"), "File;Total;Date\n0;2016,00;25.12.2026");
  const file = writeLines("p.jsonl", [{ id: "0", fields: { total: "2.016,00", date: "25 Dec 2026" } }]);
  expect(await scores("--predictions", file)).toMatchObject({ strict: { f1: 1 }, findable: { count: 2 } });
  expect((await scores("--predictions", file, "--compare", "exact")).strict.f1).toBe(0);
});

test("a model's saved predictions score the same, and can be tested against others", async () => {
  writeSplit("test", receipts);
  const lastWord = async ({ pages }) => ({
    fields: { total: { text: pages[0].words.at(-1).text, status: "accepted" } },
  });
  createExtractor.mockResolvedValue({ extractDocument: lastWord, manifest: {}, close: async () => {} });
  const saved = join(folder, "out/saved.jsonl");
  const direct = await scores("--model", "any", "--save", saved);
  expect(direct.strict).toMatchObject({ precision: 1, recall: 1 / 2 });
  expect(await scores("--predictions", saved)).toEqual(direct);

  const failed = writeLines(
    "failed.jsonl",
    [0, 1].map((id) => ({ file: `${id}.jpg`, error: { code: "empty-file" } })),
  );
  const { against } = await scores("--predictions", saved, "--against", failed);
  expect(against).toMatchObject({ onlyFirst: 2, onlySecond: 0, p: 0.5 });

  const before = readFileSync(saved, "utf8");
  await expect(run("--model", "any", "--save", saved)).rejects.toMatchObject({ code: "output-exists" });
  expect(readFileSync(saved, "utf8")).toBe(before);
});

test("a document that can't be read is reported, and the rest are scored", async () => {
  writeSplit("test", receipts);
  writeFileSync(join(folder, "test/1.words.json"), "{");
  const file = writeLines(
    "p.jsonl",
    receipts.map(([, fields], id) => ({ id, fields })),
  );
  expect(await scores("--predictions", file)).toMatchObject({ strict: { f1: 1 }, findable: { count: 2 } });
  expect(console.error).toHaveBeenCalledWith(expect.stringContaining("1.words.json: not valid JSON"));
  expect(process.exitCode).toBe(1);
});

const sure = (text, status = "accepted") => ({ text, status });

test("groups are scored by record and by field, and enter McNemar's test", async () => {
  const items = [
    { name: "Tea", amount: "4.00" },
    { name: "Jam", amount: "3.00" },
  ];
  writeSplit("test", [["Tea 4.00 Jam 8.00 Total 7.00", { total: "7.00", items }]]);
  const predicted = [{ Name: "Jam", amount: "8.00" }, items[0], { name: "Total", amount: "7.00" }];
  const file = writeLines("p.jsonl", [{ id: "0", fields: { total: "7.00", items: predicted } }]);
  const rival = writeLines("rival.jsonl", [{ id: "0", fields: { total: "7.00" } }]);
  expect(await scores("--predictions", file, "--against", rival)).toMatchObject({
    strict: { f1: 1 },
    micro: { precision: 4 / 7, recall: 4 / 5 },
    groups: {
      items: {
        records: { strict: { precision: 1 / 3, recall: 1 / 2 }, findable: { right: 1, count: 1 } },
        fields: { "items.amount": { strict: { f1: 2 / 5 }, findable: { right: 1, count: 1 } } },
      },
    },
    against: { onlyFirst: 3, onlySecond: 0 },
  });
  expect(await run("--predictions", file)).toMatch(/^items \(records\) +33\.33 +50\.00 +40\.00/m);
});

test("it counts documents accepted whole and invented values, and scores no hidden field", async () => {
  writeSplit("test", Array(3).fill(["9.00", { total: "9.00", tax: null, paid: "9.00" }]));
  writeLines("schema.json", [{ fields: { paid: { type: "amount", hidden: true } } }]);
  const file = writeLines("p.jsonl", [
    { id: "0", status: "accepted", fields: { total: sure("9.00") } },
    { id: "1", status: "accepted", fields: { total: sure("9.00"), tax: sure("9.00") } },
    { id: "2", status: "review", fields: { total: sure("9.00"), tax: sure("9.00", "review") } },
  ]);
  expect(await scores("--predictions", file)).toMatchObject({
    whole: { accepted: 2, wrong: 1 },
    invented: { count: 2, accepted: 1, absent: 3 },
    strict: { recall: 1 },
  });
});

test("--page-only keeps an e-invoice's XML from the model", async () => {
  writeFileSync(
    join(folder, "a.xml"),
    readFileSync(new URL("../../../../packages/e-invoice/fixtures/ubl.xml", import.meta.url)),
  );
  writeLines("labels.jsonl", [{ file: "a.xml", fields: { syntax: "ubl" } }]);
  const extractDocument = async ({ eInvoice }) => ({ fields: { syntax: sure(eInvoice.syntax) } });
  createExtractor.mockResolvedValue({ extractDocument, manifest: {}, close: async () => {} });
  expect((await scores("--model", "any")).strict.recall).toBe(1);
  expect((await scores("--model", "any", "--page-only")).strict.recall).toBe(0);
});

test("the report boxes the prediction and the label, keeps markup as text and overwrites nothing", async () => {
  writeSplit("test", [["<b>Tea&Co</b> 1.00 Total 9.00", { total: "9.00", "<i>": "Tea&Co" }]]);
  const total = { ...sure("1.00"), page: 1, box: [150, 0, 180, 15] };
  const args = [
    "--predictions",
    writeLines("p.jsonl", [{ id: "0", fields: { total, "<i>": '"><u>' } }]),
    "--report",
    join(folder, "errors.html"),
  ];
  await run(...args);
  const page = readFileSync(args[3], "utf8");
  expect(page).toContain('<g class="predicted"><rect x="498" y="-2" width="104" height="54"/>');
  expect(page).toContain('<g class="true"><rect x="857"');
  expect(page).toContain("&lt;b&gt;Tea&amp;Co&lt;/b&gt;");
  expect(page).not.toMatch(/<i>|<u>|<b>Tea|https?:/);
  await expect(run(...args)).rejects.toMatchObject({ code: "output-exists" });
});

test.each([
  [[{ id: "other", fields: {} }], /no line is for a document of this dataset/],
  [
    [
      { id: "0", fields: {} },
      { file: "0.pdf", fields: {} },
    ],
    /line 2: a second line for "0"/,
  ],
  [[{ id: "0", total: "9.00" }], /line 1: .*expected "fields"/],
])("predictions %j are refused", async (rows, message) => {
  writeSplit("test", receipts);
  await expect(run("--predictions", writeLines("p.jsonl", rows))).rejects.toThrow(message);
});

test("it needs something to score, and --ocr needs images", async () => {
  writeSplit("test", receipts);
  await expect(run()).rejects.toThrow(/Give --model or --predictions/);
  await expect(run("--model", "any", "--ocr")).rejects.toThrow(/nothing for --ocr to read/);
});

test("beside ISO dates, amounts in plain decimals are values, however the page prints them", async () => {
  writeSplit("test", [["30.04.2026 1.295,20 €", { date: "2026-04-30", total: "1295.20", currency: "EUR" }]]);
  const fields = {
    date: { text: "30.04.2026", value: "2026-04-30" },
    total: { text: "1.295,20", value: "1295.20" },
    currency: { text: "€", value: "EUR" },
  };
  expect((await scores("--predictions", writeLines("p.jsonl", [{ id: "0", fields }]))).strict.f1).toBe(1);
});

test("a field is matched to a model's that differs only in case and accents, as fine-tuning does", async () => {
  writeSplit("test", [["Oak", { SOCİÉTÉ: "Oak" }]]);
  const file = writeLines("p.jsonl", [{ id: "0", fields: { societe: "Oak" } }]);
  expect((await scores("--predictions", file)).strict.f1).toBe(1);
});

test("harm is judged by what the model requires, and is unknown where nothing is required", async () => {
  writeSplit("test", [["1.00 9.00", { total: "9.00" }]]);
  const result = { status: "accepted", fields: { total: sure("1.00") } };
  const manifest = { schema: { fields: { total: { type: "amount", required: true } } } };
  createExtractor.mockResolvedValue({ extractDocument: async () => result, manifest, close: async () => {} });
  expect((await scores("--model", "any")).whole).toEqual({ accepted: 1, wrong: 1, harmful: 1 });
  const saved = writeLines("p.jsonl", [{ id: "0", ...result }]);
  expect((await scores("--predictions", saved)).whole).toEqual({ accepted: 1, wrong: 1, harmful: null });
});
