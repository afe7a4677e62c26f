import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { promisify } from "node:util";
import { createExtractor, KieError } from "@kie/extract";
import { expect, test } from "vitest";

const SAMPLE = join(import.meta.dirname, "../../../samples/receipt.jpg");
const printed = {
  company: { value: "VERUWAY GRILL" },
  date: { text: "26/09/2025", value: "2025-09-26" },
  total: { value: "44.91", status: "accepted" },
  tax: { value: "7.49" },
  currency: { value: "GBP" },
};

test("with no options, the command reads the sample receipt, and loads no TensorFlow.js or server", async () => {
  const command = [join(import.meta.dirname, "../bin/kie.js"), "extract", SAMPLE];
  const env = { ...process.env, NODE_DEBUG: "module,esm" };
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { env, maxBuffer: 2 ** 28 });
  expect(JSON.parse(stdout)).toMatchObject({ model: expect.stringMatching(/^receipt@2/), fields: printed });
  expect(stderr.includes("onnxruntime-node")).toBe(true);
  expect(stderr.includes("@tensorflow/tfjs/dist")).toBe(false);
  expect(/node_modules\/(fastify|bullmq|ioredis|pino)\//.test(stderr)).toBe(false);
});

test("the library reads it from its bytes", async () => {
  const extractor = await createExtractor();
  expect((await extractor.extract(await readFile(SAMPLE))).fields).toMatchObject(printed);
  await extractor.close();
});

test("the library refuses what is neither a path nor bytes, and works again after it is closed", async () => {
  const extractor = await createExtractor({ model: "receipt" });
  await expect(extractor.extract(new ArrayBuffer(9))).rejects.toBeInstanceOf(KieError);
  await extractor.close();
  const { fields } = await extractor.extract(Buffer.from("Tea 2.50\nTOTAL 2.50")).finally(extractor.close);
  expect(fields.total.value).toBe("2.50");
});

test("with no model named, each file of a mixed batch gets its own, in one CSV", async () => {
  const xml = join(import.meta.dirname, "../../../packages/e-invoice/fixtures/cii.xml");
  const kie = (...args) =>
    promisify(execFile)(process.execPath, [join(import.meta.dirname, "../bin/kie.js"), "extract", ...args]);
  const [header, receipt, invoice] = (await kie("--format", "csv", SAMPLE, xml)).stdout.split("\n");
  expect(header).toMatch(
    /^file,status,company,.*,items,items.status,warnings,error,model,docType,.*,taxes,taxes.status/,
  );
  expect(header).not.toContain("paidAmt");
  expect(receipt).toMatch(/,44\.91,.*,receipt@/);
  expect(invoice).toMatch(/xml,accepted,.*Envelopes.*,amount-replaced,,invoice@.*,172\.50,/);
  await expect(kie("--page-only", xml)).rejects.toMatchObject({
    code: 1,
    stdout: expect.stringContaining("unsupported-file"),
  });
});

test("the sample invoice gets the invoice model, and its balance, not its total, is the amount due", async () => {
  const extractor = await createExtractor();
  const result = await extractor.extract(join(SAMPLE, "../invoice.pdf")).finally(extractor.close);
  const values = {
    docType: "invoice",
    docNbr: "LP-20417",
    docDate: "2026-05-14",
    dueDate: "2026-06-13",
    netAmt: "500.00",
    taxAmt: "100.00",
    totAmt: "600.00",
    dueAmt: "450.00",
    currency: "GBP",
    supplierName: "Larkfield Paper Supplies Ltd",
    supplierVatId: "GB999999973",
    iban: "GB82WEST12345698765432",
    buyerName: "Quillon Design Studio",
    orderNbr: "QD-5531",
  };
  expect(result).toMatchObject({
    model: expect.stringMatching(/^invoice@2/),
    status: "accepted",
    warnings: [{ code: "amount-replaced" }],
  });
  expect(Object.keys(values).map((name) => result.fields[name]?.value)).toEqual(Object.values(values));
  expect(result.fields.items.map(({ amount }) => amount.value)).toEqual(["258.00", "75.00", "167.00"]);
});

test("the invoice model holds back an invoice that calls itself a draft", async () => {
  const extractor = await createExtractor({ model: "invoice" });
  const warningsFor = async (title) => {
    const text = `Ace Paper Ltd\t${title}\n\nInvoice no.\tA-17\nDate\t14 March 2026\n\nTotal GBP\t120.00`;
    return (await extractor.extract(Buffer.from(text))).warnings.map(({ code }) => code);
  };
  expect([await warningsFor("Invoice"), await warningsFor("Draft invoice")]).toEqual([[], ["wrong-document"]]);
  await extractor.close();
});
