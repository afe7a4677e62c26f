import { expect, test } from "vitest";
import { expand } from "./expand.ts";
import { Random } from "./random.ts";

const all = (pattern, placeholders) => {
  const random = new Random(1);
  return [...new Set(Array.from({ length: 300 }, () => expand(pattern, random, placeholders)))].sort();
};

test("a pattern gives each of its texts and no other", () => {
  expect(all("a[b|c[d|]]|e")).toEqual(["ab", "ac", "acd", "e"]);
  expect(all("{3}-{name}", { name: () => "x|[y]" })).toEqual(["1-x|[y]", "2-x|[y]", "3-x|[y]"]);
  expect(all("~").join("")).toBe("0123456789");
  expect(all("^").join("")).toBe("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
});

test("an open bracket is refused", () => {
  expect(() => all("a[b")).toThrow("left open");
});
