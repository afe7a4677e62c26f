import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { afterAll, expect, test } from "vitest";
import { invoice } from "../../../packages/extract/fixtures/post.js";

const cwd = mkdtempSync(join(tmpdir(), "kie-memory-"));
afterAll(() => rmSync(cwd, { recursive: true }));

const kie = (args) =>
  promisify(execFile)(process.execPath, [join(import.meta.dirname, "../bin/kie.js"), "extract", ...args.split(" ")], {
    cwd,
  });

mkdirSync(join(cwd, "known"));
const files = {
  "known/april.txt": invoice(),
  "known/labels.csv":
    "file,docType,docNbr,docDate,totAmt,currency,supplierName,terms\napril.txt,invoice,INV-2026-041,2026-04-14,120.00,GBP,Harbour Paper Ltd,30 days",
  "parties.csv": "id,name\nS-7,Harbour Paper Ltd",
  "again.txt": invoice(),
  "may.txt": invoice({ number: "INV-2026-057", date: "12 May 2026" }).replace("30 days", "14 days"),
};
for (const [name, text] of Object.entries(files)) writeFileSync(join(cwd, name), text);

test("known documents and parties give an added field, the party's id, and duplicates", async () => {
  const { stdout } = await kie("--known known --parties parties.csv --format csv --fields terms again.txt may.txt");
  const [header, again, may] = stdout.trim().split(/\r?\n/);
  expect(header).toMatch(/terms.*party\.id$/);
  expect(again).toMatch(/review.*30 days.*S-7$/);
  expect(may).toMatch(/accepted.*14 days.*S-7$/);
});

test.each(["--known nowhere", "--parties nowhere"])("%s stops the run, and is named", async (option) => {
  await expect(kie(`${option} may.txt`)).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("nowhere") });
});
