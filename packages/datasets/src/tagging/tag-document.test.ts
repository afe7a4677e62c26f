import { fc, test } from "@fast-check/vitest";
import { pageText, splitLine } from "@kie/document";
import { describe, expect, it } from "vitest";
import { tagDocument } from "./tag-document.ts";

function page(text) {
  const words = text
    .split("\n")
    .flatMap((line, row) => splitLine(line, [0, 30 * row, 10 * line.length, 30 * row + 20]));
  return { width: 1000, height: 1000, words };
}

/** The text with each tagged span in brackets. */
function marked(type, value, text) {
  const { words } = page(text);
  const { spans } = tagDocument({ pages: [page(text)] }, { field: value }, { fields: { field: { type } } });
  for (const { start, end } of spans) {
    words[start].text = `[${words[start].text}`;
    words[end - 1].text += "]";
  }
  return pageText({ words });
}

const cases = {
  text: [
    ["Blue Door Bakery", "Welcome to [B1ue Door Bakerv] today"],
    ["12, Mill Lane, Ashby", "Shop [12,Mill Lane . ASHBY] Tel 555"],
    ["Café Zoë", "[CAFE ZOE] receipt"],
    ["12 Mill Lane, Ashby Magna", "[12 Mill Lane,] COPY [Ashby Magna] Tel"],
    ["12 Mill Lane, Ashby", "[12 Mill Lane, Ashby.] Visit Ashby"],
    ["Blue Door Ltd", "[Blue Door Ltd(123456-X)] Tel"],
    ["Blue Door", "[Blue Door] Blue Doors Thanks from [Blue Door]"],
    ["Blue Door Bakery", "Red Window Butchers"],
    ["Art", "Party Carton"],
  ],
  amount: [
    ["9.00", "9 x 1.00 [9.00]\nTotal [9.00] Cash 19.00 Points 9.005"],
    ["9.00", "Total [RM9.00] Cash 19.00"],
    ["9.00", "Cash RM9.00 Total [9.00] Discount -9.00"],
    ["RM 9.00", "Item 9.00 Total [RM 9.00]"],
    ["9.00", "Cash 19.00 Code 900 Weight 9.001"],
    ["108.50", "Total [1O8.50]"],
    ["108.50", "Total 103.50"],
    ["2,108.50", "Total [2,1n8.50]"],
    ["2,108.50", "Total 12,108.50"],
    [9, "Qty 9 Rate 9.00% Total [9,00]"],
    [9, "Total [9]"],
    ["5.5%", "VAT [5,50] %"],
    [2016, "Year 2016\nTotal [2.016,00 €]\nDue [EUR:2016.00]"],
    [2016, "Date 12/03/2016"],
    [1680, "Total [€ 1 680,00]"],
    [680, "Total 1 680,00\nPaid [680,00]"],
    [1680, "Qty 1      680,00"],
    [-5.5, "Fee 5.50 Refund [(5.50)]"],
  ],
  date: [
    ["25/12/2018", "[DATE:25/12/2018] 10:15 Paid [25/12/2018] Due 26/12/2018"],
    ["1/12/2018", "11/12/2018 11/2/2018"],
    ["2020-12-18", "le [18 déc. 20] soit [18/12/2020]"],
    ["2020-04-03", "Sent [03/04/2020]\nDue 04/03/2020\nPrinted 25/04/2020"],
    ["2015-02-08", "Date [2015-08-02]\nDue 2015-25-02"],
    ["April 10, 1973", "[April 10, 1933]"],
    ["April 10, 1973", "April 10, 1974 or April 20, 1973"],
    ["April 10, 1973", "[April IO, 1973]"],
  ],
  identifier: [
    ["F-0017", "Invoice [#F-OO17] Order F-0018"],
    ["1719", "Invoice [1719] Ref [1719] Tel 551719"],
    ["1719", "Invoice 1718"],
    ["004217", "Invoice [0042a7]"],
    ["004217", "Invoice 004218 Order 00421"],
    ["DE12345678", "VAT [DE 1234 5678]"],
  ],
  currency: [["EUR", "Total 9,00 [€] in [EUR] EUROPE"]],
};

describe.each(Object.keys(cases))("%s", (type) => {
  it.each(cases[type])("%j in %j", (value, expected) => {
    expect(marked(type, value, expected.replace(/[[\]]/g, ""))).toBe(expected.replace(/\s+/g, " "));
  });
});

const token = (letters) => fc.string({ unit: fc.constantFrom(...letters), minLength: 4, maxLength: 8 });
const filler = fc.array(token("uvwxy"), { maxLength: 8 });

test.prop([filler, fc.array(token("acefhk"), { minLength: 2, maxLength: 5 }), filler, fc.nat()])(
  "a value is found through a wrong letter, whatever surrounds it",
  (before, value, after, seed) => {
    const at = seed % value.length;
    const printed = value.with(at, `${value[at][0]}m${value[at].slice(2)}`).join(" ");
    const text = [...before, printed, ...after].join(" ");
    expect(marked("text", value.join(" "), text)).toBe([...before, `[${printed}]`, ...after].join(" "));
  },
);

const schema = {
  fields: { shop: { type: "text" }, total: { type: "amount" }, tax: { type: "amount" }, date: { type: "date" } },
};

test("a missing key and a value that isn't found are unlabelled, but null is absent", () => {
  const document = { pages: [page(""), page("Total 9.00")] };
  expect(tagDocument(document, { total: 9, tax: null, date: "2020-01-02" }, schema)).toEqual({
    document,
    spans: [{ field: "total", page: 1, start: 1, end: 2 }],
    unlabelled: ["shop", "date"],
  });
});

test("a logo in capitals beside the name is a place of its own", () => {
  const document = { pages: [page("BLUE DOOR Blue Door")] };
  for (const word of document.pages[0].words) word.label = "shop";
  const { spans } = tagDocument(document, { shop: "Blue Door" }, schema);
  expect(spans.map(({ start, end }) => [start, end])).toEqual([
    [0, 2],
    [2, 4],
  ]);
});

test("word labels win over values, which still part repeats and place the other fields", () => {
  const document = { pages: [page("Blue Door 9.00 Total 9.00 9.00 Tax 1.50")] };
  const labels = ["shop", "shop", "other", undefined, "total", "total"];
  for (const [i, label] of labels.entries()) document.pages[0].words[i].label = label;
  expect(tagDocument(document, { total: 9, tax: 1.5 }, schema).spans.map(Object.values)).toEqual([
    ["shop", 0, 0, 2],
    ["total", 0, 4, 5, true],
    ["total", 0, 5, 6, true],
    ["tax", 0, 7, 8],
  ]);
});

it("lists an amount before the currency that is glued to it, whatever the schema's order", () => {
  const schema = { fields: { currency: { type: "currency" }, total: { type: "amount" } } };
  const { spans } = tagDocument({ pages: [page("Tea €2.00\nTotal €9.00")] }, { currency: "€", total: "9.00" }, schema);
  expect(spans.map(({ field, start }) => `${field} ${start}`)).toEqual(["total 3", "currency 1", "currency 3"]);
});

test("a payment's status, which no model tags, gets no span even where its word is on the page", () => {
  const document = { pages: [{ width: 99, height: 20, words: [{ text: "PAID", box: [0, 0, 40, 10] }] }] };
  const fields = { status: { type: "choice", choices: { paid: ["paid"] } }, total: { type: "amount" } };
  const schema = { fields, payment: { total: "total", status: "status" } };
  expect(tagDocument(document, { status: "paid" }, schema)).toMatchObject({ spans: [], unlabelled: ["total"] });
});
