import { expect, test } from "vitest";
import { calibration, marked } from "../../fixtures/marked.js";
import { calibrate, resolveDocument } from "../index.ts";

const schema = {
  fields: {
    number: { type: "identifier", required: true },
    total: { type: "amount", required: true },
    order: { type: "identifier" },
  },
};
const page = (sure) => marked(`[number:${sure} A-1]\n[total:${sure} 9.00]\n[order:0.5 7]`);
/** Takes the product of the required values' confidences at its word. */
const from = (confidence) => ({ weights: { joint: 2 }, thresholds: [{ precision: 0.98, confidence }] });
const resolve = (sure, fit) => resolveDocument(...page(sure), schema, { calibration: fit });

test("with no fit for documents, confidence is the required values' product, and they alone decide", () => {
  const { status, confidence } = resolve(0.92, calibration);
  expect(status).toBe("accepted");
  expect(confidence).toBeCloseTo(0.92 ** 2, 3);
});

test("values that are each sure enough may not be so together", () => {
  const result = resolve(0.92, { ...calibration, document: from(0.9) });
  expect(result).toMatchObject({
    status: "review",
    warnings: [{ code: "low-confidence", fields: ["number", "total"] }],
  });
});

test("an accepted document's required values are accepted with it, and its others are not", () => {
  const strict = { ...calibration, thresholds: [{ precision: 0.98, confidence: 0.99 }] };
  expect(resolve(0.97, strict).status).toBe("review");
  expect(resolve(0.97, { ...strict, document: from(0.9) })).toMatchObject({
    status: "accepted",
    fields: { number: { status: "accepted" }, total: { status: "accepted" }, order: { status: "review" } },
  });
});

test("the fitted confidence is about the share of such documents that were harmless", () => {
  const samples = Array.from({ length: 400 }, (_, index) => {
    const isSure = index % 2 === 0;
    const [document, candidates] = page(isSure ? 0.999 : 0.8);
    const total = !isSure && index % 8 === 1 ? 5 : 9;
    return { document, candidates, fields: { number: "A-1", total, order: "8" } };
  });
  const fit = calibrate(samples, schema);
  expect(resolve(0.8, fit)).toMatchObject({ status: "review", confidence: expect.closeTo(0.75, 1) });
  expect(resolve(0.999, fit).status).toBe("accepted");
  expect(calibrate(samples.slice(0, 30), schema).document).toBeUndefined();
});

test("generated documents count only where real ones are too few", () => {
  const some = (length, total, generated) =>
    Array.from({ length }, () => {
      const [document, candidates] = page(0.99);
      return { document, candidates, generated, fields: { number: "A-1", total } };
    });
  const [real, easy] = [[...some(45, 9), ...some(15, 5)], some(200, 9, true)];
  expect(calibrate([...real, ...easy], schema)).toEqual(calibrate(real, schema));
  expect(resolve(0.99, calibrate(easy, schema)).status).toBe("accepted");
});
