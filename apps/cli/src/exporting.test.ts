import { spawnSync } from "node:child_process";
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";

const cwd = mkdtempSync(join(tmpdir(), "kie-exporting-"));
copyFileSync(join(import.meta.dirname, "../../../packages/e-invoice/fixtures/ubl.xml"), join(cwd, "a.xml"));
afterAll(() => rmSync(cwd, { recursive: true }));

const bin = join(import.meta.dirname, "../bin/kie.js");
const kie = (args) => spawnSync(process.execPath, [bin, "extract", ...args.split(" ")], { cwd, encoding: "utf8" });

test("UBL that is written among the documents is not read by the next run, and reads back to the same values", () => {
  expect(JSON.parse(kie(". --format ubl --out ubl").stdout)).toMatchObject({ file: "a.xml", ubl: "ubl/a.xml" });
  expect(kie(". --format ubl --out ubl")).toMatchObject({ status: 0, stdout: "" });
  expect(readdirSync(join(cwd, "ubl"))).toEqual(["a.xml"]);
  const [header, ...rows] = kie(". --format csv --fields docNbr,totAmt,dueAmt").stdout.trim().split("\n");
  expect(header).toBe("file,status,docNbr,totAmt,dueAmt,review,warnings,error");
  expect(rows).toEqual([
    expect.stringMatching(/^a.xml,accepted,0042\/26,172.50,100.10,/),
    expect.stringMatching(/^ubl\/a.xml,review,0042\/26,172.50,100.10,.*duplicate/),
  ]);
});

test("a repeated run exports only new files, knows copies of the old ones, and starts again without its folder", () => {
  mkdirSync(join(cwd, ".in"));
  const xml = readFileSync(join(cwd, "a.xml"), "utf8");
  const reports = () => kie(".in --format ubl --out .out").stdout.trim().split("\n").map(JSON.parse);
  writeFileSync(join(cwd, ".in/a.xml"), xml);
  expect(reports()).toMatchObject([{ ubl: ".out/a.xml" }]);

  // An accounting program has taken it.
  rmSync(join(cwd, ".out/a.xml"));
  writeFileSync(join(cwd, ".in/b.xml"), xml.replace("0042/26", "0043/26"));
  writeFileSync(join(cwd, ".in/copy.xml"), xml);
  const later = [{ ubl: ".out/b.xml" }, { skipped: expect.stringContaining("duplicate") }];
  expect(reports()).toMatchObject(later);
  expect(readdirSync(join(cwd, ".out"))).toEqual(["b.xml"]);

  rmSync(join(cwd, ".out"), { recursive: true });
  expect(reports()).toMatchObject([{ ubl: ".out/a.xml" }, ...later]);
});

test("a workbook replaces an earlier one, which is not read as a document", () => {
  for (const _ of [1, 2]) expect(kie(". --out book.xlsx")).toMatchObject({ status: 0, stdout: "" });
  expect(readFileSync(join(cwd, "book.xlsx")).includes("xl/workbook.xml")).toBe(true);
});

test.each([
  ["--fields sum", /no field "sum"/],
  ["--format ubl", /needs --out DIR/],
  ["--format xlsx --out a.xml", /no workbook, and would be lost/],
  ["--format xlsx --out nowhere/a.xlsx", /can't be written/],
])("%s is refused", (args, message) => {
  expect(kie(`a.xml ${args}`)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
