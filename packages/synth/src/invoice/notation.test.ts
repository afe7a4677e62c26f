import { expect, test } from "vitest";
import { habitsOf } from "./habits.ts";
import { randomHouse } from "./house.ts";
import { notationOf } from "./notation.ts";

test("a currency that only its country names is printed with that country's sign", () => {
  const houses = Array.from({ length: 20 }, (_, seed) => randomHouse(habitsOf([seed])));
  const notations = houses.map((house) =>
    notationOf({ ...house, isOld: false, country: { ...house.country, sign: "฿" } }, "THB"),
  );
  expect(new Set(notations.map(({ sign }) => sign.text).filter(Boolean))).toEqual(new Set(["฿"]));
  expect(new Set(notations.map(({ currency }) => currency().text))).toEqual(new Set(["THB"]));
});
