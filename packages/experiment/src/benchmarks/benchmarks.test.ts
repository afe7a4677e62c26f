import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { tagDocument } from "@kie/datasets";
import { layOutText } from "@kie/document";
import { expect, onTestFinished, test } from "vitest";
import { scoreTests } from "../score/score-tests.ts";
import { BENCHMARKS } from "./benchmarks.ts";

function folderOf(files) {
  const folder = mkdtempSync(join(tmpdir(), "kie-benchmark-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The score of a model that finds just what it would be taught. */
async function scoreOfTrueTags(benchmark, files, read) {
  const { schema, test: examples } = await BENCHMARKS[benchmark].open(folderOf(files), read);
  const [example] = examples;
  const document = await example.load();
  const { spans } = tagDocument(document, example.fields, schema, example.groups, example);
  const candidates = spans.map((span) => ({ ...span, probability: 1, best: true }));
  return scoreTests([{ example, document, candidates }], schema, { benchmark, tests: { all: {} } }).all.metrics;
}

test("CORD's words are cut at spaces alone, so an entity that is glued to another is lost", async () => {
  const words = [..."2x Green tea 9,000pc"].map((text, id) => ({ id, text, box: [10 * id, 0, 10 * id + 10, 20] }));
  const entity = (label, start, end) => ({ label, word_idx: words.slice(start, end).map(({ id }) => id) });
  const receipt = JSON.stringify({
    img: { width: 300, height: 50 },
    document: [{ words }],
    label_entities: [entity("menu.cnt", 0, 2), entity("menu.nm", 3, 12), entity("menu.price", 13, 18)],
  });
  const files = { "CORD-r/jsons/train_0.json": receipt, "CORD-r/jsons/test_0.json": receipt };
  expect(await scoreOfTrueTags("cord-r", files)).toMatchObject({
    "menu-cnt F1": 1,
    "menu-nm F1": 1,
    "menu-price F1": 0,
    "micro F1": 2 / 3,
  });
});

test("Kleister's values are found as a contract prints them, and scored as its labels spell them", async () => {
  // One row, which names a.pdf.
  const inputs = Buffer.from(
    "/Td6WFoAAATm1rRGAgAhARYAAAB0L+WjAQAQYS5wZGYJcGFydHkJdGV4dAoAAAAA9fOq9yy8eFcAASkRMgpwDh+2830BAAAAAARZWg==",
    "base64",
  );
  const expected = "effective_date=2020-03-04 jurisdiction=New_York party=Oak_Inc. party=Elm_LLC term=2_years\n";
  const files = Object.fromEntries(
    ["train", "dev-0"].flatMap((split) => [
      [`${split}/in.tsv.xz`, inputs],
      [`${split}/expected.tsv`, expected],
    ]),
  );
  const text = "Made on March 4, 2020 by OAK, INC. and\nElm LLC for two (2) years under the laws of New York.";
  const read = async (file) => layOutText(/documents.a\.pdf$/.test(file) ? text : "another file");
  expect((await scoreOfTrueTags("kleister-nda", files, read))["micro F1"]).toBe(1);
});
