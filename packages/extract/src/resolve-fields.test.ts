import { fc, test } from "@fast-check/vitest";
import { splitLine } from "@kie/document";
import { expect, it } from "vitest";
import { calibrate, documentStatus, findCandidates, resolveFields } from "./index.ts";

const pageOf = (text) => ({
  width: 900,
  height: 900,
  words: text.split("|").flatMap((line, row) => splitLine(line, [0, row * 20, line.length * 8, row * 20 + 14])),
});
const schema = { fields: { total: { type: "amount", required: true }, date: { type: "date" } } };
const span = (field, start, probability, end = start + 1) => ({ field, page: 0, start, end, probability });
const calibration = { weights: [0, 2, 0, 0, 0], fields: [], thresholds: [{ precision: 0.98, confidence: 0.9 }] };
const resolve = (text, candidates, options = { calibration }, fields = schema.fields) =>
  resolveFields({ pages: [pageOf(text)] }, candidates, { fields }, options);

test("a field has its text, value, page and the box of its value alone", () => {
  const { total, date } = resolve("Total: 2.016,00", [span("total", 0, 0.99, 2)]);
  expect(total).toEqual({
    text: "2.016,00",
    value: "2016.00",
    confidence: expect.closeTo(0.99, 3),
    status: "accepted",
    page: 1,
    box: [56, 0, 120, 14],
    candidates: [],
  });
  expect(date).toBeNull();
});

test("a repeated value beats a slightly likelier single one, at its best span", () => {
  const { total } = resolve("9.00|RM9.00|20.00", [
    span("total", 0, 0.5),
    span("total", 1, 0.55),
    span("total", 2, 0.6),
  ]);
  expect(total).toMatchObject({ text: "RM9.00", candidates: [{ value: "20.00" }] });
});

test("overlapping spans of one value add up", () => {
  expect(resolve("RM 9.00", [span("total", 0, 0.5, 2), span("total", 1, 0.45)]).total.confidence).toBeCloseTo(0.95);
});

test("doubt about a text's extent sends a verbatim field to review, and no other", () => {
  const torn = [span("total", 0, 0.1, 2), span("total", 1, 0.89)];
  const verbatim = { total: { type: "amount", verbatim: true } };
  expect(resolve("RM 9.00", torn).total).toMatchObject({ text: "9.00", status: "accepted" });
  expect(resolve("RM 9.00", torn, { calibration }, verbatim).total).toMatchObject({ text: "9.00", status: "review" });
  // A label that cleaning sheds leaves the text the same.
  expect(resolve("Total: 9.00", torn, { calibration }, verbatim).total.status).toBe("accepted");
});

test("an improbable value is null unless it is required", () => {
  const fields = resolve("9.00 25/12/2020", [span("total", 0, 0.05), span("date", 1, 0.05)]);
  expect(fields).toMatchObject({ total: { value: "9.00", status: "review" }, date: null });
});

test("what doesn't parse gives way to the fallback, which is never accepted", () => {
  const fields = { total: { type: "amount", fallback: { pattern: "\\d+\\.\\d\\d", pick: "largest" } } };
  const trusting = { ...calibration, thresholds: [{ precision: 1, confidence: 0 }] };
  const { total } = resolve("TOTAL|3.00|9.00", [span("total", 0, 0.99)], { calibration: trusting }, fields);
  expect(total).toMatchObject({ value: "9.00", status: "review" });
});

it.each([
  ["TOTAL     - 9.00", "-9.00", "accepted"],
  ["TOTAL     - RM 9.00", "-9.00", "accepted"],
  ["TOTAL     -RM 9.00", "-9.00", "accepted"],
  ["TOTAL 9.00 -", "-9.00", "accepted"],
  ["TOTAL 9.00 € -", "-9.00", "accepted"],
  ["TOTAL 9.00 CR", "-9.00", "accepted"],
  ["TOTAL ( 9.00 )", "-9.00", "accepted"],
  ["TOTAL - 9.00", "-9.00", "review"],
  ["Please pay:|- 9.00 to Ann", "-9.00", "review"],
  ["TOTAL -          9.00", "9.00", "accepted"],
  ["TOTAL 9.00|- thanks -", "9.00", "accepted"],
  ["TOTAL (RM) 9.00", "9.00", "accepted"],
])("the amount in %s is %s, %s", (text, value, status) => {
  const index = pageOf(text).words.findIndex((word) => word.text === "9.00");
  expect(resolve(text, [span("total", index, 0.99)]).total).toMatchObject({ value, status });
});

test("a field's pattern doesn't cost an amount its sign", () => {
  const fields = { total: { type: "amount", pattern: "\\d+\\.\\d\\d" } };
  expect(resolve("9.00-", [span("total", 0, 0.99)], {}, fields).total.value).toBe("-9.00");
});

test("an ambiguous or yearless date has no value and is for review", () => {
  const date = (text, locale) => resolve(text, [span("date", 0, 0.999)], { calibration, locale }).date;
  expect(date("03/04/2026")).toMatchObject({
    value: null,
    status: "review",
    candidates: [{ value: "2026-04-03" }, { value: "2026-03-04" }],
  });
  expect(date("03/04/2026", "en-US")).toMatchObject({ value: "2026-03-04", status: "accepted" });
  expect(date("31/03")).toMatchObject({ text: "31/03", value: null, status: "review" });
});

test("nothing is accepted without calibration, or at a precision that it never reached", () => {
  const status = (options) => resolve("9.00", [span("total", 0, 1)], options).total.status;
  expect([{}, { calibration, precision: 0.99 }, { calibration, precision: 0.9 }].map(status)).toEqual([
    "review",
    "review",
    "accepted",
  ]);
  expect(() => status({ precision: 98 })).toThrow(/at most 1/);
});

test("a document is accepted only on the strength of accepted fields", () => {
  const optional = { fields: { date: { type: "date" } } };
  expect(documentStatus({ total: { status: "accepted" }, date: { status: "review" } }, schema)).toBe("accepted");
  expect(documentStatus({ total: null, date: { status: "accepted" } }, schema)).toBe("review");
  expect(documentStatus({ date: null }, optional)).toBe("review");
});

const anySpan = fc.tuple(fc.nat(4), fc.integer({ min: 1, max: 2 }), fc.double({ min: 0.01, max: 1, noNaN: true }));

test.prop([fc.array(anySpan, { minLength: 1 })])(
  "confidence is a probability, and doesn't depend on the candidates' order",
  (spans) => {
    const candidates = spans.map(([start, length, probability]) => span("total", start, probability, start + length));
    const [forward, backward] = [candidates, candidates.toReversed()].map(
      (list) => resolve("RM 9.00|RM 9.00|RM 4.00", list, {}).total?.confidence ?? 0,
    );
    expect(forward).toBeCloseTo(backward, 3);
    expect(forward).toBeLessThanOrEqual(1);
  },
);

test("calibration corrects an overconfident model, and holds its precision on new documents", () => {
  const draw = (count, seed) =>
    fc.sample(fc.noBias(fc.tuple(fc.nat(999), fc.nat(9999))), { numRuns: count, seed }).map(([level, luck]) => {
      const logit = level / 110;
      const right = luck / 1e4 < 1 / (1 + Math.exp(1 - 0.7 * logit));
      return {
        document: { pages: [pageOf("9.00")] },
        candidates: [span("total", 0, 1 / (1 + Math.exp(-logit)))],
        fields: { total: right ? 9 : 4 },
      };
    });
  const fitted = calibrate(draw(300, 1), schema);
  const results = draw(2000, 2).map(({ document, candidates, fields }) => ({
    ...resolveFields(document, candidates, schema, { calibration: fitted }).total,
    right: fields.total === 9,
  }));
  const mean = (list, key) => list.reduce((sum, item) => sum + item[key], 0) / list.length;
  const accepted = results.filter(({ status }) => status === "accepted");
  expect(Math.abs(mean(results, "confidence") - mean(results, "right"))).toBeLessThan(0.04);
  expect(accepted.length).toBeGreaterThan(300);
  expect(mean(accepted, "right")).toBeGreaterThan(0.965);
});

test("unlabelled values teach calibration nothing, and absent ones count as errors", () => {
  const samples = (fields) =>
    Array(50).fill({ document: { pages: [pageOf("9.00")] }, candidates: [span("total", 0, 0.99)], fields });
  expect(calibrate(samples({}), schema)).toBeNull();
  expect(calibrate(samples({ total: null }), schema).thresholds).toEqual([]);
});

test("pages run one at a time, and keep their numbers past empty ones", async () => {
  const codec = {
    encode: ({ pages }) => ({ words: { data: Int32Array.of(pages[0].words.length), shape: [pages.length] } }),
    decode: ({ words }) => [span("total", 0, 1, words.data[0])],
  };
  const found = await findCandidates({ pages: ["", "a b", "", "c"].map(pageOf) }, codec, async (inputs) => inputs);
  expect(found).toMatchObject([
    { page: 1, end: 2 },
    { page: 3, end: 1 },
  ]);
});

test("one word fills both the total and its currency", () => {
  const fields = { ...schema.fields, currency: { type: "currency" } };
  const resolved = (text) => resolve(text, [span("total", 1, 0.99)], { calibration }, fields);
  expect(resolved("Total €9.00")).toMatchObject({ total: { text: "€9.00" }, currency: { text: "€", value: "EUR" } });
  expect(resolved("Total 9.00").currency).toBeNull();
});
