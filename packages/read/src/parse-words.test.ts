import { existsSync, readFileSync } from "node:fs";
import { fc, test as property } from "@fast-check/vitest";
import { originalBox, pageText } from "@kie/document";
import { describe, expect, test } from "vitest";
import { createReader } from "./index.ts";
import { parseWords } from "./parse-words.ts";

const corners = ([x0, y0, x1, y1]) => [
  [x0, y0],
  [x1, y0],
  [x1, y1],
  [x0, y1],
];
const relative = (box) => corners(box).map(([x, y]) => [x / 1000, y / 500]);
const vertices = (box) => ({ vertices: corners(box).map(([x, y]) => ({ x: x || undefined, y: y || undefined })) });
const escaped = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
const textractWord = ({ text, box }) => ({
  BlockType: "WORD",
  Text: text,
  Geometry: {
    BoundingBox: {
      Left: box[0] / 1000,
      Top: box[1] / 500,
      Width: (box[2] - box[0]) / 1000,
      Height: (box[3] - box[1]) / 500,
    },
  },
});

/** Each writes words on a page of 1000 × 500 as its engine does. */
const writers = {
  hOCR: (words) =>
    `<html><body><div class='ocr_page' title='bbox 0 0 1000 500'>${words.map(({ text, box }) => `<span class='ocrx_word' title='bbox ${box.join(" ")}; x_wconf 90'><b>${escaped(text)}</b></span>`).join(" ")}</div></body></html>`,
  ALTO: (words) =>
    `<?xml version="1.0"?><a:alto xmlns:a="a"><a:Page WIDTH="1000" HEIGHT="500"><a:TextLine>${words.map(({ text, box: [x0, y0, x1, y1] }) => `<a:String CONTENT="${escaped(text)}" HPOS="${x0}" VPOS="${y0}" WIDTH="${x1 - x0}" HEIGHT="${y1 - y0}"/>`).join("")}</a:TextLine></a:Page></a:alto>`,
  TSV: (words) =>
    [
      "level page_num left top width height conf text",
      "1 1 0 0 1000 500 -1 ",
      ...words.map(({ text, box: [x0, y0, x1, y1] }) => `5 1 ${x0} ${y0} ${x1 - x0} ${y1 - y0} 91.5 ${text}`),
    ]
      .join("\r\n")
      .replaceAll(" ", "\t"),
  SROIE: (words) => words.map(({ text, box }) => `${corners(box).flat()},${text}`).join("\n"),
  Textract: (words) => ({ Blocks: words.map(textractWord) }),
  docTR: (words) => ({
    pages: [
      {
        dimensions: [500, 1000],
        blocks: [{ lines: [{ words: words.map(({ text, box }) => ({ value: text, geometry: relative(box) })) }] }],
      },
    ],
  }),
  Azure: (words) => ({
    analyzeResult: {
      pages: [
        {
          width: 10,
          height: 5,
          unit: "inch",
          words: words.map(({ text, box }) => ({
            content: text,
            polygon: corners(box)
              .flat()
              .map((value) => value / 100),
          })),
        },
      ],
    },
  }),
  Vision: (words) => ({
    fullTextAnnotation: {
      pages: [
        {
          width: 1000,
          height: 500,
          blocks: [
            {
              paragraphs: words.map(({ text, box }) => ({
                words: [{ boundingBox: vertices(box), symbols: [...text].map((text) => ({ text })) }],
              })),
            },
          ],
        },
      ],
    },
  }),
  "Document AI": (words) => {
    let end = 0;
    const tokens = words.map(({ text, box }) => {
      const startIndex = end;
      end += [...text].length + 1;
      return {
        layout: {
          boundingPoly: vertices(box),
          textAnchor: { textSegments: [{ startIndex: `${startIndex}`, endIndex: `${end}` }] },
        },
      };
    });
    return {
      document: {
        text: words.map(({ text }) => `${text}\n`).join(""),
        pages: [{ dimension: { width: 1000, height: 500 }, tokens }],
      },
    };
  },
};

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
  ["bad-words", "<html><p class='ocr_page'><i class='ocrx_word' title='bbox 1 2'>a</i></p></html>"],
  ["damaged-file", writers.ALTO([]).slice(0, -10)],
  ["damaged-file", writers.hOCR([]).slice(0, -10)],
])("a failed, partial or broken response is a %s error", async (code, content) => {
  await expect(parse(content)).rejects.toMatchObject({ code });
});

const shared = new URL("../../../../shared/data/ocr-formats/", import.meta.url);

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
