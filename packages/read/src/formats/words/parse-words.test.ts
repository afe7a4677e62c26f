import { existsSync, readFileSync } from "node:fs";
import { fc, test as property } from "@fast-check/vitest";
import { checkWordLimits, originalBox, pageText, wordLimits } from "@kie/document";
import { describe, expect, test } from "vitest";
import { vertices, writers } from "../../../fixtures/writers.js";
import { createReader } from "../../index.ts";
import { parseWords } from "./parse-words.ts";

const parse = (content) => parseWords(typeof content === "string" ? content : JSON.stringify(content));
const pageOf = async (content, size) => (await parse(content)).pages[0](size);
const texts = fc.array(fc.string({ unit: fc.constantFrom(...'aZ09.,;&<"€ş𝟙'), minLength: 1 }), {
  minLength: 1,
  maxLength: 20,
});

describe.each(Object.entries(writers))("%s", (name, write) => {
  property.prop([texts], { numRuns: 20 })("words come back in reading order, scaled to the image", async (texts) => {
    const words = texts.map((text, index) => {
      const [x, y] = [200 * (index % 4), 50 * (index >> 2)];
      return { text, box: [x, y, x + 150, y + 30] };
    });
    const scale = name === "SROIE" ? 1 : 2;
    const page = await pageOf(write(words.toReversed()), { width: 1000 * scale, height: 500 * scale });
    expect(page.words.map(({ text, box }) => ({ text, box: box.map((edge) => Math.round(edge / scale)) }))).toEqual(
      words,
    );
  });
});

test("pieces with no break between them are one word", async () => {
  const piece = (text, x, property) => ({ boundingBox: vertices([x, 0, x + 10, 10]), symbols: [{ text, property }] });
  const words = [piece("$", 0), piece("5", 10, { detectedBreak: { type: "SPACE" } }), piece("x", 30)];
  const page = await pageOf({
    fullTextAnnotation: { pages: [{ width: 50, height: 50, blocks: [{ paragraphs: [{ words }] }] }] },
  });
  expect(page.words).toEqual([
    { text: "$5", box: [0, 0, 20, 10] },
    { text: "x", box: [30, 0, 40, 10] },
  ]);
});

test("Tesseract's table reads with a title, other separators, quotes and its columns in another order", async () => {
  const table = 'Scan 7\n\ntext;conf;level; Page_Num;left;top;width;height\n;;;;;;;\n"a;b";91,5;5;1;1;2;3;4\n';
  expect((await pageOf(table)).words).toEqual([{ text: "a;b", box: [1, 2, 4, 6], confidence: 0.915 }]);
});

test("a page that an engine read upside down comes upright", async () => {
  const words = [
    { text: "last", box: [200, 100, 100, 80] },
    { text: "first", box: [900, 400, 800, 380] },
  ];
  const page = await pageOf(writers.docTR(words));
  expect(pageText(page)).toBe("first last");
  expect(originalBox(page, page.words[0].box)).toEqual([800, 380, 900, 400]);
});

test.each([
  ["ocr-failed", { JobStatus: "IN_PROGRESS" }],
  ["ocr-failed", { status: "failed", createdDateTime: "", error: { message: "Bad image" } }],
  ["ocr-failed", { responses: [{ error: { message: "Bad image" } }] }],
  ["bad-words", { Blocks: [], NextToken: "more" }],
  ["bad-words", { pages: [{ pageNumber: 1 }], shardInfo: { shardCount: "2" } }],
  ["bad-words", { pages: writers["Document AI"]([{ text: "a", box: [0, 0, 9, 9] }]).document.pages }],
  ["bad-words", "<html><p class='ocr_page'><i class='ocrx_word' title='bbox 1 2'>a</i></p></html>"],
  ["bad-words", { responses: [{ totalPages: 6, responses: [writers.Vision([])] }] }],
  ["bad-words", `// Exported on Monday\n${JSON.stringify(writers.Textract([]))}`],
  ["bad-words", `\`\`\`json\n${JSON.stringify(writers.Textract([]))}\n\`\`\``],
  ["bad-words", writers.TSV([]).replace("1000", "1.000")],
  ["damaged-file", writers.ALTO([]).slice(0, -10)],
  ["damaged-file", writers.hOCR([]).slice(0, -10)],
])("a failed, partial or broken response is a %s error", async (code, content) => {
  await expect(parse(content)).rejects.toMatchObject({ code });
});

const two = ["Café", "9.50"].map((text, at) => ({ text, box: [200 * at, 10, 200 * at + 150, 40] }));
const textsOf = async (content) => (await parse(content)).pages.map((page) => pageText(page()));

test.each(["Vision", "Document AI", "Azure", "Textract"])("%s reads as its client libraries save it", async (name) => {
  const sent = JSON.stringify(writers[name](two));
  const snakeCase = sent.replace(/"[a-z]\w+":/g, (key) =>
    key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`),
  );
  const withNulls = sent.replaceAll("{", '{"error":null,"property":null,"confidence":null,"Page":null,');
  for (const saved of [snakeCase, withNulls, JSON.stringify(sent), `[${sent}]`]) {
    expect(await pageOf(saved)).toEqual(await pageOf(sent));
  }
});

test("docTR's table cells are read with its other words", async () => {
  const [page] = writers.docTR(two).pages;
  const cell = (value, left) => ({
    value,
    confidence: 0.8,
    geometry: [
      [left, 0.5],
      [left + 0.2, 0.6],
    ],
    row_start: 0,
  });
  const tables = [{ cells: [cell("Rye bread", 0), cell("", 0.3), cell("4.20", 0.6)] }];
  const { words } = await pageOf({ pages: [{ ...page, tables }] });
  expect(pageText({ words })).toBe("Café 9.50 Rye bread 4.20");
  expect(words.at(-1)).toEqual({ text: "4.20", box: [600, 250, 800, 300], confidence: 0.8 });
});

test.each([
  ["a quarter turn", [[0, 1, 0, -1, 0, 500]], [500, 1000], [460, 200, 490, 350]],
  ["a half turn", [[-1, 0, 1000, 0, -1, 500]], [1000, 500], [650, 460, 800, 490]],
  [
    "a scaling, then a turn",
    [
      [0.5, 0, 0, 0, 0.5, 0],
      [0, 1, 0, -1, 0, 500],
    ],
    [1000, 2000],
    [920, 400, 980, 700],
  ],
])("Document AI's boxes are mapped back through %s", async (_, matrices, [width, height], box) => {
  const response = writers["Document AI"](two);
  response.document.pages[0].transforms = matrices.map((values) => {
    return { rows: 2, cols: 3, type: 6, data: Buffer.from(Float64Array.from(values).buffer).toString("base64") };
  });
  for (const page of [await pageOf(response, { width, height }), await pageOf(response)]) {
    expect(pageText(page)).toBe("Café 9.50");
    expect(originalBox(page, page.words[1].box).map(Math.round)).toEqual(box);
  }
  response.document.pages[0].transforms[0].data = "AAAA";
  await expect(parse(response)).rejects.toMatchObject({ code: "bad-words" });
});

const crowd = (length) => Array.from({ length }, () => two[0]);
const own = (pages) => ({ pages: pages.map((words) => ({ width: 1000, height: 500, words })) });

test.each([
  ...Object.entries(writers).map(([name, write]) => [name, () => write(crowd(wordLimits.page + 1))]),
  ["one line", () => writers.docTR([{ ...two[0], text: "a ".repeat(wordLimits.page + 1) }])],
  [".words.json", () => own([crowd(wordLimits.page + 1)])],
])("too many words are refused in %s", async (_, make) => {
  await expect(parse(make())).rejects.toMatchObject({ code: "too-large" });
});

test("a page at the limit passes, and too many such pages don't", () => {
  const pages = Array(wordLimits.document / wordLimits.page).fill({ words: { length: wordLimits.page } });
  expect(() => checkWordLimits(pages)).not.toThrow();
  expect(() => checkWordLimits([...pages, { words: ["one"] }])).toThrow("a document has 500,001 words");
});

test("a list of responses, one for each page, gives those pages", async () => {
  const textract = (word) => ({ Blocks: [{ BlockType: "PAGE" }, ...writers.Textract([word]).Blocks] });
  expect(await textsOf(two.map(textract))).toEqual(["Café", "9.50"]);
  expect(await textsOf(textract(two[0]).Blocks)).toEqual(["Café"]);
  expect(await textsOf([...two.map((word) => writers.Vision([word])), null])).toEqual(["Café", "9.50"]);
  // The second part of one job goes on with the same page.
  expect(await textsOf([textract(two[0]), writers.Textract([two[1]])])).toEqual(["Café 9.50"]);
});

test("hOCR's rival readings are no text, and a line without words is", async () => {
  const choices =
    "<span class='ocrx_cinfo' id='lstm_choices_1_1_1'><span class='ocrx_cinfo' id='choice_1'>8</span></span>";
  const caption = "<span class='ocr_caption' title='bbox 0 90 90 120'>Thank you</span></div>";
  const hocr = writers.hOCR(two).replace("9.50", `9.50\n ${choices}`).replace("Café", "<ins>Café</ins><del>Cafe</del>");
  expect(await textsOf(hocr.replace("</div>", caption))).toEqual(["Café 9.50 Thank you"]);
});

test("words in another unit than their page are refused", async () => {
  const small = writers.hOCR(two).replace("bbox 0 0 1000 500", "bbox 0 0 10 5");
  await expect(pageOf(small)).rejects.toThrow("lie outside it");
});

const shared = new URL("../../../../../../shared/data/ocr-formats/", import.meta.url);

describe.skipIf(!existsSync(shared))("real files (skipped without ../shared)", () => {
  const reader = createReader({ threads: 1 });
  const read = (name) => reader.read(readFileSync(new URL(name, shared)));

  test.each([
    ["alto/test.alto3.xml", "über die vielen Sorgen wegen deſſelben vergaß Hartkopf,"],
    ["alto/test.alto2.xml", "142 die Zugtiere"],
    ["alto/lorem-ipsum-scan.ocr.tesseract.alto.xml", "Lorem ipsum dolor sit amet"],
    ["hocr/tess.hocr", "1 Down the Rabbit-Hole Alice was beginning"],
    ["hocr/tesseract_hocr.html", "Test 1 Test"],
    ["google-vision/vision.json", "Line 1"],
    ["google-vision/test_gcv_response.json", "FOR OFFICIAL USE ONLY"],
    ["google-documentai/toolbox_invoice_test-0.json", "BALANCE DUE $2140.00"],
    ["doctr/doctr.json", "PHILIP MORRIS"],
    ["azure/analyze-result-invoice-6.pdf.json", "Contoso, Ltd."],
    ["azure/sample-layout-output.json", "UNITED STATES SECURITIES AND EXCHANGE COMMISSION"],
    ["azure/testdata.jpg.2021-09-30-preview.ocr.json", "Lorem Ipsum Lorem ipsum dolor"],
    ["textract/test-response.json", "Employment Application"],
    ["textract/invoice-expense-response.json", "SHIP TO"],
  ])("%s holds its text", async (name, text) => {
    expect(pageText((await read(name)).pages[0])).toContain(text);
  });

  test("empty and failed responses say so", async () => {
    expect((await read("google-documentai/blank_document.json")).pages).toMatchObject([{ words: [] }]);
    expect(await read("textract/expense-missing-geoms-response.json")).toMatchObject({
      pages: [{ words: [] }],
      warnings: [{ code: "partial-words" }],
    });
    await expect(read("textract/test-failed-response.json")).rejects.toThrow("FAILED: Dummy Status Message");
    await expect(read("label-studio/data.json")).rejects.toMatchObject({ code: "unsupported-file" });
  });

  test("Azure's boxes lie where the PDF has the same words", async () => {
    const [own, azure] = await Promise.all(
      ["Invoice-6.pdf", "analyze-result-invoice-6.pdf.json"].map((name) => read(`azure/${name}`)),
    );
    const [ours, theirs] = [own, azure].map(({ pages }) => pages[0].words.find(({ text }) => text === "9876").box);
    for (const [index, edge] of ours.entries()) expect(Math.abs(edge - theirs[index])).toBeLessThan(5);
  });
});
