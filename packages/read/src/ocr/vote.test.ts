import { fc, test } from "@fast-check/vitest";
import { expect } from "vitest";
import { toSlots } from "./line-network.ts";
import { spell } from "./spell.ts";
import { vote } from "./vote.ts";

const network = { alphabet: new Set(), knows: () => false };
const reading = (characters) => ({
  network,
  slots: characters.flatMap((character, index) =>
    character ? [{ at: (index + 0.5) / characters.length, options: new Map([[character, 1]]) }] : [],
  ),
});
const decide = (...lines) => spell(vote(lines.map(reading), 0.7 * lines[0].length), network.knows);
const digits = fc.array(fc.constantFrom(..."0123456789"), { minLength: 2, maxLength: 12 });

test.prop([digits, fc.nat(), fc.nat(2), fc.constantFrom("", "#")])(
  "two readings outvote one that drops or misreads a character, and the doubt shows",
  (truth, place, order, mistake) => {
    const lines = [truth, truth, truth].with(order, truth.with(place % truth.length, mistake));
    const [word, ...others] = decide(...lines);
    expect([word.text, others]).toEqual([truth.join(""), []]);
    expect(word.confidence).toBeCloseTo(2 / 3);
  },
);

test.prop([fc.array(fc.nat(2), { maxLength: 20 })])("certain steps collapse by CTC's rule", (codes) => {
  const alphabet = ["a", "b", ""];
  const steps = codes.map((code) => Float32Array.from(alphabet, (_, index) => Number(index === code)));
  const expected = codes.filter((code, index) => code !== codes[index - 1]).map((code) => alphabet[code]);
  expect(
    toSlots(steps, alphabet)
      .flatMap(({ options }) => [...options.keys()])
      .join(""),
  ).toBe(expected.join(""));
});

test("neighbours settle a tie between a letter and a digit", () => {
  expect(decide([..."T0TAL 1O.5O"], [..."TOTAL 10.50"]).map(({ text }) => text)).toEqual(["TOTAL", "10.50"]);
});
