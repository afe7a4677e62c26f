import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseWordsJson } from "@kie/document";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { drawInvoice, generateInvoice, invoiceSchema, writeInvoices } from "../index.ts";

test("the folder holds each invoice's words, labels and picture", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kie-synth-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  await writeInvoices(folder, { count: 2, seed: 3, layouts: 1 });
  const text = (name) => readFileSync(join(folder, name), "utf8");
  expect(JSON.parse(text("schema.json"))).toEqual(invoiceSchema);
  const lines = text("labels.jsonl").trim().split("\n");
  expect(lines).toHaveLength(2);
  for (const [index, line] of lines.entries()) {
    const { document, fields, groups } = generateInvoice({ seed: 3, index, layout: 0 });
    const file = `invoice-3-00000${index}.tif`;
    expect(JSON.parse(line)).toEqual({ file, fields: { ...fields, ...groups }, exact: true });
    expect(parseWordsJson(text(file.replace(".tif", ".words.json")))).toEqual(document);
    expect((await sharp(join(folder, file)).metadata()).format).toBe("tiff");
  }
});

test("a later page is drawn too, with its ink inside its words' boxes", async () => {
  const options = { seed: 3, index: 0, clean: true };
  while (generateInvoice(options).document.pages.length < 2) options.index++;
  const { width, words } = generateInvoice(options).document.pages[1];
  const page = sharp(await drawInvoice(options), { page: 1 });
  const { data, info } = await page.greyscale().raw().toBuffer({ resolveWithObject: true });
  const darkest = (box) => {
    const [x0, y0, x1, y1] = box.map((edge) => Math.round((edge * info.width) / width));
    return Math.min(
      ...Array.from({ length: y1 - y0 }, (_, row) =>
        Math.min(...data.subarray((y0 + row) * info.width + x0, (y0 + row) * info.width + x1)),
      ),
    );
  };
  expect(darkest([2, 2, 12, 12])).toBeGreaterThan(200);
  for (const { text, box } of words.filter(({ text }) => text.length > 1)) expect(darkest(box), text).toBeLessThan(170);
});
