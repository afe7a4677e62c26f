// Prints how many of SROIE's true values stand in the OCR text, ignoring case and spaces.
import { readdirSync, readFileSync } from "node:fs";
import { join, parse } from "node:path";
import { parseArgs } from "node:util";
import { pageText } from "@kie/document";
import { createReader } from "@kie/read";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { every: { type: "string", default: "1" }, from: { type: "string", default: "0" } },
});
const [split] = positionals;
const images = readdirSync(join(split, "img"))
  .sort()
  .filter((_, index) => index % Number(values.every) === Number(values.from));
const squeeze = (text) => text.replace(/\s/g, "").toUpperCase();

const reader = createReader();
const counts = {};
for (const image of images) {
  const text = squeeze(pageText((await reader.read(join(split, "img", image))).pages[0]));
  const truth = JSON.parse(readFileSync(join(split, "entities", `${parse(image).name}.txt`), "utf8"));
  for (const [field, value] of Object.entries(truth).filter(([, value]) => value)) {
    counts[field] ??= { found: 0, of: 0 };
    counts[field].found += Number(text.includes(squeeze(value)));
    counts[field].of++;
  }
}
await reader.close();
console.table(counts);
