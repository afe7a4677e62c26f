import { createReadStream } from "node:fs";
import { basename, dirname, join } from "node:path";
import { Readable } from "node:stream";
import { text as textOf } from "node:stream/consumers";
import { type Example, parseFile, type Read } from "@kie/datasets";
import type { Schema } from "@kie/document";
import numbers from "number-to-words";
import xz from "xz-decompress";
import { findFiles } from "../rebuild/sources/find-files.ts";
import type { Benchmark } from "./benchmark.ts";

const rowsOf = (text: string): string[] => text.replace(/\n$/, "").split("\n");

/** How a contract may print a term such as `2 years`. */
function wordings(term: string): string[] {
  const [count, unit] = term.split(" ");
  const word = numbers.toWords(count);
  return [count, word, `${word} (${count})`].flatMap((number) => [`${number} ${unit}`, `${number}-${unit}`]);
}

async function readSplit(folder: string, split: string, read: Read): Promise<Example[]> {
  const [inputs] = await findFiles(folder, new RegExp(`${split}.in\\.tsv\\.xz$`));
  const unpacked = new xz.XzReadableStream(Readable.toWeb(createReadStream(inputs)) as ReadableStream<Uint8Array>);
  const names = rowsOf(await textOf(unpacked)).map((row) => row.slice(0, row.indexOf("\t")));
  const expected = await parseFile(join(dirname(inputs), "expected.tsv"), rowsOf);
  return names.map((name, index) => {
    const pairs = expected[index].split(" ").map((pair) => pair.split("="));
    const valuesOf = (field: string): string[] =>
      pairs.filter(([key]) => key === field).map(([, value]) => value.replaceAll("_", " "));
    const file = join(dirname(inputs), "../documents", name);
    return {
      id: basename(name, ".pdf"),
      file,
      fields: Object.fromEntries(
        ["effective_date", "jurisdiction", "term"].map((field) => [field, valuesOf(field)[0] ?? null]),
      ),
      groups: { party: valuesOf("party").map((party) => ({ name: party })) },
      load: () => read(file, {}),
    };
  });
}

/** Kleister NDA (Stanisławek et al.), read from its PDFs. The test values are not public, so `dev-0` takes their place. */
export const kleister: Benchmark = {
  async open(folder, read) {
    const [train, test] = [await readSplit(folder, "train", read), await readSplit(folder, "dev-0", read)];
    const terms = new Set(train.flatMap(({ fields }) => (fields.term ? String(fields.term) : [])));
    const schema: Schema = {
      fields: {
        effective_date: { type: "date" },
        jurisdiction: { type: "text", remove: ["[,.;]+$"] },
        term: { type: "choice", choices: Object.fromEntries([...terms].map((term) => [term, wordings(term)])) },
      },
      groups: { party: { fields: { name: { type: "text", remove: [",(?= |$)"] } }, distinct: true } },
    };
    return { schema, train, test };
  },
  keyOf: ({ value }) => value.toUpperCase().replaceAll(":", " "),
};
