import { existsSync, readFileSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { memoized } from "@kie/document";
import { parseTemplates, type TemplateFile } from "./parse.ts";
import type { Def } from "./template.ts";

function read(file: string, common?: Map<string, Def>): TemplateFile {
  const folder = dirname(resolve(file));
  const genre = basename(dirname(folder)) === "receipts" ? "receipts" : "invoices";
  return parseTemplates(readFileSync(file, "utf8"), { file, genre, language: basename(folder), common });
}

const commonOf = memoized((file: string) => (existsSync(file) ? read(file) : undefined));

/** Reads `GENRE/LANGUAGE/NAME.txt`, with the `common.txt` beside it. */
export function readTemplates(file: string): TemplateFile {
  const common = commonOf(join(dirname(file), "common.txt"));
  if (common && basename(file) === "common.txt") return common;
  const own = read(file, common?.defs);
  return { ...own, faults: [...(common?.faults ?? []), ...own.faults] };
}
