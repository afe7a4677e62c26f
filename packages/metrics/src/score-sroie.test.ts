import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { expect, test } from "vitest";
import { scoreSroie } from "./score-sroie.ts";

const root = join(import.meta.dirname, "../../../../shared/data/sroie");
const read = (...path) => readFileSync(join(root, ...path), "utf8");

test("a leaderboard entry gets its official score", ({ skip }) => {
  skip(!existsSync(root), "SROIE is not in ../shared/data");
  const names = readdirSync(join(root, "test/entities"));
  const truth = new Map(names.map((name) => [parse(name).name, JSON.parse(read("test/entities", name))]));
  const lines = read("published-submission.jsonl").trim().split("\n").map(JSON.parse);
  const { precision, recall, f1 } = scoreSroie(truth, new Map(lines.map(({ id, fields }) => [id, fields])));
  expect([precision, recall, f1].map((score) => (100 * score).toFixed(2))).toEqual(["98.48", "98.20", "98.34"]);
});

test("an extra field costs precision, and a missing receipt recall", () => {
  const truth = new Map(Object.entries({ a: { total: "1.00" }, b: { total: "2.00", date: "1/2/20" } }));
  const submission = new Map([["a", { total: "1.00", date: "1/2/20" }]]);
  expect(scoreSroie(truth, submission)).toEqual({ precision: 1 / 2, recall: 1 / 3, f1: 2 / 5 });
});
