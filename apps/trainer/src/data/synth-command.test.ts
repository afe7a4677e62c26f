import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { synthCommand } from "./synth-command.ts";

test("synth receipts writes a dataset folder, and refuses a count that could be read in two ways", async () => {
  const out = mkdtempSync(join(tmpdir(), "kie-synth-command-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  vi.spyOn(console, "error").mockImplementation(() => {});
  const run = (count) =>
    synthCommand()
      .exitOverride()
      .configureOutput({ writeErr() {} })
      .parseAsync(["receipts", "--count", count, "--seed", "7", "--out", out], { from: "user" });

  await expect(run("1.000")).rejects.toThrow("must be a whole number");
  await run("1");
  expect(readdirSync(out).sort()).toEqual([
    "labels.jsonl",
    "receipt-7-000000.jpg",
    "receipt-7-000000.words.json",
    "schema.json",
  ]);
});

test("synth invoices can leave out the images, which receipts cannot", async () => {
  const out = mkdtempSync(join(tmpdir(), "kie-synth-command-"));
  onTestFinished(() => rmSync(out, { recursive: true }));
  vi.spyOn(console, "error").mockImplementation(() => {});
  const run = (kind) =>
    synthCommand().parseAsync([kind, "--count", "1", "--words-only", "--out", out], { from: "user" });

  await expect(run("receipts")).rejects.toThrow("are for invoices");
  await run("invoices");
  expect(readdirSync(out).sort()).toEqual(["invoice-0-000000.words.json", "labels.jsonl", "schema.json"]);
});

test("synth --templates fills a folder's own templates", async () => {
  const folder = mkdtempSync(join(tmpdir(), "kie-synth-command-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  vi.spyOn(console, "error").mockImplementation(() => {});
  mkdirSync(join(folder, "invoices/en"), { recursive: true });
  writeFileSync(join(folder, "invoices/en/own.txt"), "=== own GB\nlet totAmt = 12.5\n---\nTotal {totAmt}");
  const out = join(folder, "out");
  const run = (kind) =>
    synthCommand().parseAsync([kind, "--count", "1", "--templates", folder, "--out", out], { from: "user" });

  await expect(run("transfers")).rejects.toThrow("--templates can't be used with transfers");
  await run("invoices");
  expect(readdirSync(out)).toContain("template-invoices-0-000000.tif");
  expect(JSON.parse(readFileSync(join(out, "labels.jsonl"), "utf8")).fields.totAmt).toBe("12.50");
});
