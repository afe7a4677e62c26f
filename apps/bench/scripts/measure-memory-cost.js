// Times a page and a cold start, without and with many known documents and as many parties.
// Usage: node apps/bench/scripts/measure-memory-cost.js [COUNT] [FOLDER]. A FOLDER keeps the documents for the next run.
import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatWordsJson } from "@kie/document";
import { createExtractor } from "@kie/extract";
import { generateInvoice } from "@kie/synth";
import { runScript } from "../dist/measure.js";
import { medianSeconds } from "../dist/median-seconds.js";

const [count, kept] = [Number(process.argv[2] ?? 10_000), process.argv[3]];
const [OF_EACH_SUPPLIER, NEW_INVOICES] = [4, 50];
const root = kept ? join(kept, String(count)) : await mkdtemp(join(tmpdir(), "kie-bench-"));
const memory = { known: join(root, "known"), parties: join(root, "parties.csv") };
const invoice = (index) => generateInvoice({ seed: 1, index, layout: index % Math.ceil(count / OF_EACH_SUPPLIER) });

async function writeInputs() {
  await mkdir(memory.known, { recursive: true });
  const [lines, rows] = [[], ["id,name,vatId,iban"]];
  for (let index = 0; index < count; index++) {
    const { document, fields } = invoice(index);
    const file = `${index}.words.json`;
    await writeFile(join(memory.known, file), formatWordsJson(document));
    lines.push(JSON.stringify({ file, fields }));
    const { supplierName, supplierVatId, iban } = fields;
    const isFirst = supplierName && index < count / OF_EACH_SUPPLIER;
    const cells = isFirst ? [supplierName, supplierVatId, iban] : [`Supplier ${index} Ltd`, `GB${1e8 + index}`];
    rows.push([index, ...cells.map((cell) => `"${(cell ?? "").replaceAll('"', '""')}"`)].join());
  }
  await writeFile(join(memory.known, "labels.jsonl"), lines.join("\n"));
  await writeFile(memory.parties, rows.join("\n"));
}

/** Each round has new documents, of other suppliers, so that nothing is cached for them. */
async function measure(options) {
  const extractor = await createExtractor({ model: "invoice", ...options });
  let [seconds, pages, matched] = [0, 0, 0];
  for (const round of [0, 1]) {
    const first = count + round * NEW_INVOICES;
    const documents = Array.from({ length: NEW_INVOICES }, (_, at) => invoice(first + at).document);
    const start = performance.now();
    matched = 0;
    for (const document of documents) if ((await extractor.extractDocument(document)).known) matched++;
    [seconds, pages] = [(performance.now() - start) / 1000, documents.flatMap(({ pages }) => pages).length];
  }
  await extractor.close();
  const args = Object.entries(options).flatMap(([name, path]) => [`--${name}`, path]);
  const run = () => runScript("../../cli/bin/kie.js", ["extract", ...args, join(root, "new.words.json")]);
  return {
    "ms a page": Number(((1000 * seconds) / pages).toFixed(1)),
    "s for a command": Number((await medianSeconds(run, { runs: 5, seconds: 5 })).toFixed(2)),
    [`matched of ${NEW_INVOICES}`]: matched,
  };
}

if (!existsSync(memory.parties)) await writeInputs();
await writeFile(join(root, "new.words.json"), formatWordsJson(invoice(count).document));
const start = performance.now();
await (await createExtractor(memory)).close();
console.log(`Indexing took ${((performance.now() - start) / 1000).toFixed(1)} s.`);
console.table({ alone: await measure({}), [`with ${count} of each`]: await measure(memory) });
if (!kept) await rm(root, { recursive: true });
