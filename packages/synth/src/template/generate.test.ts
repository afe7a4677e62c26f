import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fc, test } from "@fast-check/vitest";
import { describe, expect, it } from "vitest";
import { fieldsOn } from "../invoice/labels.ts";
import { Random } from "../random.ts";
import { compose } from "./compose.ts";
import { findFaults } from "./find-faults.ts";
import { generateFromTemplate } from "./generate.ts";
import { libraryAt, SHIPPED_TEMPLATES, templateFiles, weightsOf } from "./library.ts";
import { parseTemplates } from "./parse.ts";
import { readTemplates } from "./read-templates.ts";

const faultsOf = ({ faults, templates }) =>
  [...faults, ...templates.flatMap(findFaults)].filter(({ isNote }) => !isNote);

it.each(templateFiles(SHIPPED_TEMPLATES).map((file) => relative(SHIPPED_TEMPLATES, file)))(
  "%s has no fault",
  (name) => {
    expect(faultsOf(readTemplates(join(SHIPPED_TEMPLATES, name)))).toEqual([]);
  },
);

test("the manual's example has no fault", () => {
  const [, example] = /```text\n(.*?)```/s.exec(readFileSync(join(SHIPPED_TEMPLATES, "README.md"), "utf8"));
  const parsed = parseTemplates(example, { file: "README.md", genre: "invoices", language: "pl" });
  expect(parsed.templates).toHaveLength(1);
  expect(faultsOf(parsed)).toEqual([]);
});

describe.each([
  ["invoices", "totAmt"],
  ["receipts", "total"],
] as const)("%s", (genre, total) => {
  test("every template is set on its paper, with no word over another", { timeout: 120_000 }, () => {
    const library = libraryAt(join(SHIPPED_TEMPLATES, genre));
    for (const [seed, { template }] of library.entries()) {
      for (const { words, width, height } of compose(template, library, new Random(seed)).sheets) {
        const strays = words.filter(({ left, right, baseline }) => !(left >= 0 && right <= width && baseline < height));
        const covers = (a, b) =>
          a !== b && Math.abs(a.baseline - b.baseline) < 0.3 && a.left <= b.left && b.left < a.right - 0.01;
        const covered = words.filter((word) => words.some((other) => covers(other, word)));
        expect([...strays, ...covered], template.name).toEqual([]);
      }
    }
  });

  test.prop([fc.nat()])("the words that are labelled as the total state its value", async (index) => {
    const { document, fields } = await generateFromTemplate(genre, { seed: 1, index, clean: true });
    const words = document.pages.flatMap((page) => page.words).filter((word) => fieldsOn(word).includes(total));
    const digits = (text) => text.replace(/\D/g, "");
    expect(words.length > 0).toBe(fields[total] !== null);
    if (fields[total] === null) return;
    expect(digits(words.map(({ text }) => text).join(""))).toContain(digits(fields[total]));
  });

  test("a document depends on its seed and index alone", async () => {
    const first = await generateFromTemplate(genre, { seed: 5, index: 9 });
    expect(await generateFromTemplate(genre, { seed: 5, index: 10 })).not.toEqual(first);
    expect(await generateFromTemplate(genre, { seed: 5, index: 9 })).toEqual(first);
  });
});

test("a language with few templates doesn't get its whole share", () => {
  const weights = weightsOf(["en", ...Array(30).fill("de"), ...Array(30).fill("fi")]);
  expect(weights[0] / (weights.reduce((a, b) => a + b) / weights.length)).toBeCloseTo(3);
  expect(weights[1]).toBeGreaterThan(weights[31]);
});

test("a folder with no templates is named", async () => {
  await expect(generateFromTemplate("invoices", { seed: 1, index: 0, templates: "nowhere" })).rejects.toThrow(
    "nowhere/invoices holds no templates",
  );
});
