import { layOutText } from "@kie/document";
import { expect, test } from "vitest";
import { resolveFields } from "../resolve-fields.ts";

const calibration = {
  weights: [2, 1, 0, 0, 0],
  fields: [],
  evidence: { noise: -9 },
  thresholds: [{ precision: 0.98, confidence: 0.9 }],
};

function resolve(text, type = "amount") {
  const { pages } = layOutText(text);
  const document = { pages: pages.map((page) => ({ ...page, exact: false })) };
  const candidates = [{ field: "a", page: 0, start: 0, end: 1, probability: 0.999 }];
  return resolveFields(document, candidates, { fields: { a: { type } } }, { calibration }).a;
}

test.each([
  ["48.529.70", "48.529.70", "48529.70"],
  ["$1,501,52", "$1,501,52", "1501.52"],
  ["1,525-05", "1,525-05", "1525.05"],
  ["S25.98", "25.98", "25.98"],
  ["3.18|", "3.18", "3.18"],
  ["$I5,53", "$15,53", "15.53"],
])("the misread amount %s is offered, for review", (printed, text, value) => {
  expect(resolve(printed)).toMatchObject({ text, value, status: "review" });
});

test.each([
  ["26.O4.2010", "2010-04-26"],
  ["27101/2011", "2011-01-27"],
  ["16-042012", "2012-04-16"],
  ["Caja525-02-2029", "2029-02-25"],
])("the misread date %s is offered, for review", (printed, value) => {
  expect(resolve(printed, "date")).toMatchObject({ value, status: "review" });
});

test.each(["1,5 Mio. €", "$2 million", "500 BİN TL", "120 TEUR", "1.5 lakh"])(
  "%s is not read as its digits",
  (text) => {
    expect(resolve(text)).toMatchObject({ value: null, status: "review" });
  },
);

test.each(["2.50 milk", "2.50\nmillion", "2.50          Bin"])("%j has no scale", (text) => {
  expect(resolve(text)).toMatchObject({ value: "2.50", status: "accepted" });
});

test.each(["12.05.20", "1-2-33"])("%s is no amount", (printed) => expect(resolve(printed)).toBeNull());

test.each([
  ["_59280-1", "59280-1"],
  ["•6036", "6036"],
  ["957330^-", "957330"],
  ["****1234", "****1234"],
])("the identifier in %s is %s", (printed, value) => expect(resolve(printed, "identifier").value).toBe(value));

test("an amount that nothing confirms is less sure on a badly read page", () => {
  expect(["12.00 thank you", "12.00 th^nk yOu"].map((text) => resolve(text).status)).toEqual(["accepted", "review"]);
});

test.each([
  ["12.00", false, "review"],
  ["12.00", true, "accepted"],
  ["12.00 card 12.00", false, "accepted"],
  ["12.00 10.00 2.00", false, "accepted"],
])("a total that must be confirmed, on the page %j with exact text %s, is for %s", (text, exact, status) => {
  const [page] = layOutText(text).pages;
  const names = ["total", "net", "tax"];
  const schema = {
    fields: Object.fromEntries(names.map((name) => [name, { type: "amount", confirm: true }])),
    arithmetic: [{ equals: "total", add: ["net", "tax"] }],
  };
  const candidates = (text.includes("card") ? [0] : page.words).map((_, at) => ({
    field: names[at],
    page: 0,
    start: at,
    end: at + 1,
    probability: 0.999,
  }));
  expect(resolveFields({ pages: [{ ...page, exact }] }, candidates, schema, { calibration }).total.status).toBe(status);
});
