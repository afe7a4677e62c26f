import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { FIELD_TYPES } from "./field-types.ts";

const ROOT = join(import.meta.dirname, "../../../..");
const EXEMPT = [
  // Its `type` is that of one of `Intl`'s parts.
  "packages/document/src/values/currency.ts",
  // That of a cell's number format.
  "packages/datasets/src/labels/spreadsheet/read-workbook.ts",
  // The kind of a pattern's part.
  "packages/synth/src/template/render.ts",
];

const NAME = `"(${FIELD_TYPES.join("|")})"`;
const COMPARISON = new RegExp(
  `\\btype [!=]== ${NAME}|${NAME} [!=]== \\S*type\\b|${NAME}\\]\\.includes\\(\\S*type\\)|case ${NAME}:`,
);

const within = (folder, options) =>
  existsSync(join(ROOT, folder)) ? readdirSync(join(ROOT, folder), options).map((name) => `${folder}/${name}`) : [];

test.each([
  'field.type !== "iban"',
  '"date" === field.type',
  '["amount", "date"].includes(field.type)',
  'case "text":',
])("%s is a comparison with a type's name", (line) => expect(line).toMatch(COMPARISON));

test("no source compares a field's type with a name, so that a new type is one record", () => {
  const sources = ["packages", "apps"]
    .flatMap((folder) => within(folder))
    .flatMap((folder) => ["src", "page"].flatMap((part) => within(`${folder}/${part}`, { recursive: true })))
    .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !EXEMPT.some((path) => file.startsWith(path)));
  expect(sources.length).toBeGreaterThan(100);
  expect(sources.filter((file) => COMPARISON.test(readFileSync(join(ROOT, file), "utf8")))).toEqual([]);
});
