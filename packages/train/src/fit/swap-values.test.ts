import { fc, test } from "@fast-check/vitest";
import { layOutText } from "@kie/document";
import seedrandom from "seedrandom";
import { expect } from "vitest";
import { createSwapper } from "./swap-values.ts";

const schema = { fields: { holder: { type: "text" }, number: { type: "identifier" }, fee: { type: "amount" } } };

function form(holder, number, fee) {
  const document = layOutText(`Holder: ${holder}     Number: ${number}\nFee: ${fee}\nSigned: ${holder}`);
  const length = holder.split(" ").length;
  const span = (field, start, words) => ({ field, page: 0, start, end: start + words });
  const spans = [
    span("holder", 1, length),
    span("number", length + 2, 1),
    span("fee", length + 4, 1),
    span("holder", length + 6, length),
  ];
  return { document, spans, unlabelled: [] };
}

const pages = [
  form("Oak", "A-1", "1.00"),
  form("Elm Tree Timber Works", "B-2", "2.00"),
  form("Ash Ltd", "C-3", "3.00"),
];
const swap = createSwapper(pages, schema);
const textsOf = ({ document, spans }) =>
  spans.map(({ start, end }) =>
    document.pages[0].words
      .slice(start, end)
      .map(({ text }) => text)
      .join(" "),
  );

test.prop([fc.nat(2), fc.string()])("a swap changes only the values, and leaves numbers and repeats", (index, seed) => {
  const before = structuredClone(pages[index]);
  const swapped = swap(pages[index], seedrandom(seed));
  const { words } = swapped.document.pages[0];
  const [holder, number, fee, again] = textsOf(swapped);
  expect(words.map(({ text }) => text).join(" ")).toBe(
    `Holder: ${holder} Number: ${number} Fee: ${fee} Signed: ${again}`,
  );
  expect([again, fee]).toEqual([holder, `${index + 1}.00`]);
  expect(["A-1", "B-2", "C-3"]).toContain(number);
  const { end } = swapped.spans[0];
  expect(words[end - 1].box[2]).toBeLessThan(words[end].box[0]);
  expect(pages[index]).toEqual(before);
});

test("a page meets the other pages' values, and texts that none has", () => {
  const met = Array.from({ length: 60 }, (_, seed) => textsOf(swap(pages[0], seedrandom(`${seed}.`))));
  expect(new Set(met.map(([, number]) => number)).size).toBe(3);
  expect(new Set(met.map(([holder]) => holder)).size).toBeGreaterThan(10);
});
