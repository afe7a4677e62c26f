import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { appendFile, readdir, readFile, rm, stat, truncate, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { readDatasetFolder, tagDocument } from "@kie/datasets";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { smallDisk } from "../../../packages/document/fixtures/small-disk.js";
import { startServer } from "../scripts/review-client.js";
import { addType, sampleInvoice, scratchFolder, ticket, typedCell, wordsFile } from "./review-documents.ts";

const root = scratchFolder();
const repository = join(import.meta.dirname, "../../..");
afterAll(() => rm(root, { recursive: true }));

async function start(name) {
  const server = await startServer({ data: join(root, name) });
  onTestFinished(() => server.stop());
  return server;
}
const only = (fields) => ({ fields, groups: {} });

test("killing the server during saves loses no confirmed correction, and leaves values and word labels in step", async () => {
  const words = Array.from({ length: 400 }, (_, index) => `N${index}`);
  let server = await start("killed");
  const ids = [];
  for (const name of ["a", "b", "c", "d"]) {
    const lines = Array.from({ length: 40 }, (_, row) => words.slice(10 * row, 10 * row + 10).join(" "));
    ids.push((await server.add("scan.words.json", wordsFile([...lines, name]), "invoice")).id);
  }
  /** For each document, the last number that the server acknowledged, and the one after it. */
  const [saved, sent] = [new Map(), new Map()];
  let cutShort = 0;
  for (const delay of [0, 2, 4, 7]) {
    let onSaved = () => {};
    const first = new Promise((resolve) => {
      onSaved = resolve;
    });
    const saving = ids.map(async (id) => {
      for (;;) {
        const n = ((saved.get(id) ?? 0) + 1) % words.length;
        sent.set(id, n);
        await server.confirm(id, only({ docNbr: typedCell(words[n], [[0, n]]) }));
        saved.set(id, n);
        if (saved.size === ids.length) onSaved();
      }
    });
    const outcomes = Promise.allSettled(saving);
    await Promise.race([first, outcomes]);

    const check = async (isRepaired) => {
      const acknowledged = [...saved.keys()];
      const { train } = await readDatasetFolder(join(root, "killed/datasets/invoice"));
      for (const id of acknowledged) {
        const example = train.find((other) => other.id === `scan-${id}`);
        expect([words[saved.get(id)], words[sent.get(id)]]).toContain(example.fields.docNbr);
        const labelled = (await example.load()).pages[0].words.filter(({ label }) => label).map(({ text }) => text);
        if (isRepaired || labelled.length > 0) expect(labelled).toEqual([example.fields.docNbr]);
        if (!isRepaired) continue;
        expect((await server.view(id)).values.fields.docNbr.value).toBe(example.fields.docNbr);
        saved.set(id, words.indexOf(example.fields.docNbr));
      }
    };
    // A frozen server leaves the folder as a killed one would, and shows many more moments in the same time.
    for (let moment = 0; moment < 40; moment++) {
      await sleep(moment % 5);
      server.signal("SIGSTOP");
      await check(false).finally(() => server.signal("SIGCONT"));
    }
    await sleep(delay);
    await server.stop("SIGKILL");
    cutShort += (await outcomes).filter(({ reason }) => reason.status === undefined).length;
    await check(false);
    server = await start("killed");
    await server.call("GET", "review");
    await check(true);
  }
  expect(cutShort).toBe(4 * ids.length);
  expect(saved.size).toBe(ids.length);
});

test("confirmed documents are a dataset that the trainer reads, and a restart shows the same state", async () => {
  let server = await start("kept");
  await server.call("GET", "review");
  expect(existsSync(join(root, "kept"))).toBe(false);

  const pdf = await readFile(join(repository, "samples/invoice.pdf"));
  const invoice = await server.add("../../a.pdf", pdf);
  expect(await server.add("again.pdf", pdf)).toMatchObject({ id: invoice.id, known: true });
  const twins = [
    await server.add("a.txt", Buffer.from("Invoice 1"), "invoice"),
    await server.add("a.txt", Buffer.from("Invoice 2"), "invoice"),
  ];
  await server.add("waits.words.json", ticket(1));

  const { values, pages } = await server.view(invoice.id);
  const at = pages[0].words.findIndex(({ text }) => text === "Copy");
  const description = [0, 1, 2, 3, 4, 5, 6].map((step) => [0, at + step]);
  values.groups.items[0].description = await server.read(invoice.id, {
    field: "items.description",
    words: description,
  });
  await server.confirm(invoice.id, values);
  for (const { id } of twins) await server.confirm(id, only({ docType: typedCell("invoice"), iban: null }));

  const folder = join(root, "kept/datasets/invoice");
  const { train, schema } = await readDatasetFolder(folder);
  expect(train.map(({ id }) => id)).toEqual([invoice, ...twins].map(({ id }) => `a-${id}`));
  expect(train[0].fields).toMatchObject({ docNbr: "LP-20417", docDate: "2026-05-14", totAmt: 600, paymentRef: null });
  expect(train[0].groups.items[0].description).toBe("Copy paper A4, box of five reams");
  expect(train[1].fields).toEqual({ docType: "invoice", iban: null });
  const { spans } = tagDocument(await train[0].load(), train[0].fields, schema, train[0].groups);
  expect(spans.filter(({ field }) => field === "items.description")).toMatchObject([
    { start: at, end: at + 7 },
    {},
    {},
  ]);
  const trainer = [join(repository, "apps/trainer/bin/trainer.js"), "evaluate", folder, "--model", "invoice"];
  expect(execFileSync(process.execPath, trainer, { encoding: "utf8", stdio: "pipe" })).toMatch(/totAmt +value +100/);

  async function state() {
    const { types, documents } = await server.call("GET", "review");
    return [{ types, documents }, await server.view(invoice.id)];
  }
  const before = await state();
  expect(before[0].documents.map(({ name }) => name)).toEqual(["waits.words.json", "a.txt", "a.txt", "../../a.pdf"]);
  const second = await start("kept");
  await expect(second.call("GET", "review")).rejects.toMatchObject({ code: "folder-in-use", status: 409 });
  await server.stop();
  server = second;
  expect(await state()).toEqual(before);

  const ownLine = '{"file": "mine.words.json", "fields": {"docNbr": "7"}}\n';
  await writeFile(join(folder, "mine.words.json"), ticket(2));
  await appendFile(join(folder, "labels.jsonl"), ownLine);
  for (const { id } of [invoice, ...twins]) await server.call("DELETE", `review/documents/${id}`);
  expect(await readFile(join(folder, "labels.jsonl"), "utf8")).toBe(ownLine);
  const left = (await readdir(folder)).filter((name) => name !== ".kie-cache");
  expect(left.sort()).toEqual(["labels.jsonl", "mine.words.json", "schema.json"]);
  expect(await readdir(join(root, "kept/documents"))).toHaveLength(1);
});

test("confirming writes its own line and no other, and a line that a power cut tore is mended", async () => {
  let server = await start("lines");
  const folder = join(root, "lines/datasets/invoice");
  const labels = join(folder, "labels.jsonl");
  const ids = [];
  for (const n of [1, 2, 3]) ids.push((await server.add(`${n}.words.json`, ticket(n), "invoice")).id);
  const confirm = (at, text) => server.confirm(ids[at], only({ docNbr: typedCell(text) }));
  const numbers = async () => (await readDatasetFolder(folder)).train.map(({ fields }) => fields.docNbr);
  await confirm(0, "1");
  await writeFile(join(folder, "mine.words.json"), ticket(9));
  await appendFile(labels, '{"file": "mine.words.json", "fields": {"docNbr": "mine"}}');
  const { ino } = await stat(labels);
  await confirm(1, "2");
  await confirm(0, "première, corrigée");
  expect([await numbers(), (await stat(labels)).ino]).toEqual([["première, corrigée", "mine", "2"], ino]);
  await confirm(0, "long".repeat(300));
  expect(await numbers()).toEqual(["mine", "2", "long".repeat(300)]);

  const { size } = await stat(labels);
  await confirm(2, "3");
  await server.stop();
  const text = (await readFile(labels)).subarray(size).toString();
  await truncate(labels, size + 30);
  await appendFile(labels, " ".repeat(text.length - 30));
  await writeFile(join(folder, ".saving"), `${ids[2]}\n${JSON.stringify({ at: size, size, text })}`);
  server = await start("lines");
  expect((await server.view(ids[2])).values.fields.docNbr.value).toBe("3");
  expect(await numbers()).toHaveLength(4);
});

test("a folder from before the payment status shows, confirms and exports it, and accepts no bad IBAN", async () => {
  const data = join(root, "earlier");
  let server = await start("earlier");
  const [done, waiting] = [
    await server.add("1.words.json", ticket(1), "invoice"),
    await server.add("a.pdf", await sampleInvoice()),
  ];
  await server.confirm(done.id, only({ iban: typedCell("GB82WEST12345698765432") }));
  await server.stop();
  async function edit(path, change) {
    const json = JSON.parse(await readFile(join(data, path), "utf8"));
    await writeFile(join(data, path), `${JSON.stringify(change(json))}\n`);
  }
  const without = ({ payment: _, fields: { paymentStatus: __, ...fields }, ...rest }) => ({ ...rest, fields });
  await edit("datasets/invoice/schema.json", without);
  await edit("datasets/invoice/labels.jsonl", (line) =>
    JSON.parse(JSON.stringify(line).replaceAll("765432", "765433")),
  );
  await edit(`documents/${waiting.id}/result.json`, without);
  await edit(`documents/${waiting.id}/entry.json`, (entry) => ({ ...entry, readBy: "invoice@1.0.0,shipped,," }));

  server = await start("earlier");
  const { values } = await server.view(waiting.id);
  expect(values.fields.paymentStatus).toMatchObject({ value: "due", words: [] });
  values.fields.paymentStatus = await server.read(waiting.id, { field: "paymentStatus", text: "paid" });
  await server.confirm(waiting.id, values);
  expect(await server.call("GET", "review/types/invoice/export?format=json")).toMatchObject([
    { status: "review", warnings: [{ code: "invalid-iban" }], fields: { iban: { status: "review" } } },
    { status: "accepted", fields: { paymentStatus: { value: "paid" } } },
  ]);
  const { train } = await readDatasetFolder(join(data, "datasets/invoice"));
  expect((await train[1].load()).pages[0].words.filter(({ label }) => label)).toEqual([]);
});

test("a change of a type that a crash cut short is completed at the next start", async () => {
  const data = join(root, "cut-short");
  let server = await start("cut-short");
  await addType(server, "old", [{ name: "a", type: "text" }]);
  const { id } = await server.add("1.words.json", ticket(1), "old");
  await server.confirm(id, only({ a: typedCell("kept") }));
  await server.stop();
  const entry = `documents/${id}/entry.json`;
  await writeFile(join(data, entry), (await readFile(join(data, entry), "utf8")).replace('"old"', '"new"'));
  const moves = [
    [`${entry}.next.partial`, entry],
    ["datasets/old", "datasets/new"],
  ];
  await writeFile(join(data, "change.json"), JSON.stringify(moves));
  server = await start("cut-short");
  expect(await server.view(id)).toMatchObject({ type: "new", values: { fields: { a: { value: "kept" } } } });
});

test("bad files, values and names are refused with their cause, and exports hold no formula", async () => {
  const server = await start("refusing");
  await expect(server.add("empty.pdf", Buffer.alloc(0))).rejects.toMatchObject({ code: "empty-file" });
  await expect(server.add("a", ticket(1), "../up")).rejects.toMatchObject({ code: "type-not-found" });
  await expect(server.view("..%2F..")).rejects.toMatchObject({ status: 404 });
  for (const name of ["../up", "Invoice", ""]) {
    await expect(server.call("POST", "review/types", { name })).rejects.toMatchObject({ code: "bad-type" });
  }

  const { id } = await server.add("=1+1.words.json", ticket(1), "invoice");
  expect(await server.add("again", ticket(1), "receipt")).toMatchObject({ id, type: "invoice", known: true });
  for (const fields of [
    { company: null },
    { constructor: null },
    { totAmt: typedCell("1,5") },
    { docDate: typedCell("03/04/2026") },
    { docType: typedCell("poem") },
    { docNbr: { text: "7", value: null, words: [] } },
    { docNbr: typedCell("7", [[0, 99]]) },
  ]) {
    await expect(server.confirm(id, only(fields))).rejects.toMatchObject({ code: "bad-values" });
  }
  await expect(server.learn("invoice")).rejects.toThrow("Confirm 5 more");

  const items = [{ description: typedCell("@SUM(A1)"), amount: typedCell("-1.234") }, { amount: null }];
  await server.confirm(id, { fields: { docNbr: typedCell("4107", [[0, 4]]) }, groups: { items } });
  await expect(server.call("PUT", `review/documents/${id}/type`, { type: "receipt" })).rejects.toMatchObject({
    status: 409,
  });
  const csv = await (await fetch(`${server.url}/v1/review/types/invoice/export?format=csv&group=items`)).text();
  expect(csv.split("\n")[1]).toMatch(/^'=1\+1\.words\.json,accepted,1,'@SUM\(A1\),.*,-1\.234,/);
  const [{ fields }] = await server.call("GET", "review/types/invoice/export?format=json");
  expect(fields.items).toHaveLength(1);
  expect(fields.docNbr).toMatchObject({ value: "4107", page: 1, box: JSON.parse(ticket(1)).pages[0].words[4].box });
});

test("wherever in a change the disk fills up, the change is refused and the folder stays as it was", async (context) => {
  const disk = smallDisk(context, 2000);
  const data = join(disk.folder, "data");
  const server = await startServer({ data });
  onTestFinished(() => server.stop());
  await server.add("first.words.json", ticket(1), "invoice");
  const contents = () =>
    readdirSync(data, { recursive: true, withFileTypes: true }).flatMap((one) => {
      const path = join(one.parentPath, one.name);
      // Memory's index is written in the background, if there is room.
      return path.includes(".kie-cache") ? [] : [[path, one.isFile() && readFileSync(path, "latin1")]];
    });

  /** Gives the change one more page of room each time, until it succeeds. */
  async function squeeze(change) {
    const before = contents();
    for (let pages = 0; ; pages++) {
      disk.leave(pages);
      const outcome = await change().catch((error) => ({ error }));
      if (pages > 0 && !outcome.error) return outcome;
      expect(outcome.error).toMatchObject({ code: "disk-full", status: 507 });
      expect(contents()).toEqual(before);
    }
  }
  const { id } = await squeeze(() => server.add("second.words.json", ticket(2), "invoice"));
  for (const text of ["7", "8"]) await squeeze(() => server.confirm(id, only({ docNbr: typedCell(text, [[0, 4]]) })));
  await squeeze(() => server.call("POST", "review/types", { name: "note" }));
  expect((await server.view(id)).values.fields.docNbr.value).toBe("8");

  disk.leave(100);
  await server.call("POST", "review/types/note/fields", { name: "a", type: "text" });
  for (const n of [3, 4]) {
    disk.leave(100);
    const note = await server.add(`${n}.words.json`, ticket(n), "note");
    // The second is added at the end of the labels, and is longer than any room in their last page.
    await squeeze(() => server.confirm(note.id, only({ a: typedCell("x".repeat(2000), [[0, 4]]) })));
  }
  await squeeze(() => server.call("PATCH", "review/types/note/fields", { name: "a", to: { name: "b" } }));
  await squeeze(() => server.call("PUT", "review/types/note", { name: "memo" }));
  expect((await readDatasetFolder(join(data, "datasets/memo"))).train.map(({ fields }) => Object.keys(fields))).toEqual(
    [["b"], ["b"]],
  );
});
