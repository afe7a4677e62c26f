// Confirms one document of each issuer, all in one folder, and scores the issuers' next ones without it and with it.
// Usage: node packages/experiment/scripts/measure-memory.js SET [--folder CLONES --cache DIR] [--tuning]
// SET is open-books, my-receipts or generated. --tuning takes other issuers than the reported ones, and lists the faults.
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { formatWordsJson } from "@kie/document";
import { evaluationOf, judgeBy, outcomesOf } from "@kie/evaluate";
import { createExtractor } from "@kie/extract";
import { createReader } from "@kie/read";
import { issuersOf } from "./memory-pairs.js";

const options = { folder: { type: "string" }, cache: { type: "string" }, tuning: { type: "boolean" } };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const reader = createReader({ images: false });

async function score(model, examples, known) {
  const extractor = await createExtractor({ model, known, threads: 1 });
  const judge = judgeBy(extractor.manifest.schema, "value");
  const results = [];
  for (const { document } of examples) results.push(await extractor.extractDocument(document));
  await extractor.close();
  const outcomes = outcomesOf(
    examples,
    results.map(({ fields }) => fields),
    judge,
  );
  for (const [at, { status, warnings, known: matched }] of known && values.tuning ? results.entries() : []) {
    const wrong = outcomes.filter(({ document, right }) => document === at && !right);
    if (status === "accepted" && wrong.length === 0) continue;
    console.log(examples[at].id, status, matched ?? "unmatched", ...warnings.map(({ code }) => code));
    for (const { field, label, guess } of wrong) console.log(`  ${field}: ${guess?.value} for ${label}`, guess?.status);
  }
  const statuses = results.map(({ status }) => status);
  const { documents, whole, accepted } = evaluationOf(outcomes, statuses, judge);
  const labelled = outcomes.filter(({ expected }) => expected);
  const isMistaken = ({ known = [] }, at) => known.some((name) => name !== examples[at].teacher);
  return {
    documents,
    values: labelled.length,
    right: labelled.filter(({ right }) => right).length,
    "accepted values": accepted.count,
    "of those right": accepted.right,
    "accepted whole": whole.accepted,
    harmfully: whole.harmful,
    matched: results.filter(({ known }) => known).length,
    "to another issuer": results.filter(isMistaken).length,
  };
}

for (const [model, issuers] of Object.entries(await issuersOf(positionals[0], { ...values, reader }))) {
  const known = await mkdtemp(join(tmpdir(), "kie-known-"));
  const [lines, next] = [[], []];
  for (const [at, [first, ...others]] of issuers.entries()) {
    const file = `${at}.words.json`;
    await writeFile(join(known, file), formatWordsJson(first.document));
    lines.push(JSON.stringify({ file, fields: first.fields }));
    next.push(...others.map((example) => ({ ...example, teacher: file })));
  }
  await writeFile(join(known, "labels.jsonl"), lines.join("\n"));
  console.table({ [`${model}, alone`]: await score(model, next), "with memory": await score(model, next, known) });
  await rm(known, { recursive: true });
}
await reader.close();
