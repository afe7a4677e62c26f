import { tagDocument } from "@kie/datasets";
import { cleanText, pageText, sameValue } from "@kie/document";
import { expect, test } from "vitest";
import { receiptSchema, roughReceipt } from "../index.ts";

const receipts = await Promise.all(Array.from({ length: 200 }, (_, index) => roughReceipt({ seed: 5, index })));

test("a receipt depends on its options alone, and has a picture only if asked", async () => {
  expect(await roughReceipt({ seed: 5, index: 7 })).toEqual(receipts[7]);
  expect(receipts[7].document.pages[0].image).toBeUndefined();
  const [{ width, height, image }] = (await roughReceipt({ seed: 5, index: 7, pictured: true })).document.pages;
  expect(image.data).toHaveLength(width * height);
});

test("every box has an area, and lies on the page", () => {
  const strays = receipts
    .map(({ document }) => document.pages[0])
    .flatMap(({ width, height, words }) =>
      words.filter(
        ({ box: [x0, y0, x1, y1] }) => !(x0 >= 0 && y0 >= 0 && x1 > x0 && y1 > y0 && x1 <= width && y1 <= height),
      ),
    );
  expect(strays).toEqual([]);
});

test("the words that are learnt as the total mostly state it, but some totals are misread and some lost", () => {
  const outcomes = receipts.map(({ document, fields }) => {
    const span = tagDocument(document, fields, receiptSchema).spans.find(({ field }) => field === "total");
    if (!span) return fields.total === null ? "lost" : "unlabelled";
    const text = cleanText(
      { type: "amount" },
      pageText({ words: document.pages[0].words.slice(span.start, span.end) }),
    );
    return sameValue("amount", text, fields.total) ? "right" : "misread";
  });
  expect(new Set(outcomes)).toEqual(new Set(["right", "misread", "lost"]));
  expect(outcomes.filter((outcome) => outcome === "right").length).toBeGreaterThan(160);
});
