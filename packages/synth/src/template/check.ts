import { existsSync, statSync } from "node:fs";
import { parseArgs } from "node:util";
import { Random } from "../random.ts";
import { findFaults } from "./find-faults.ts";
import { templateFiles } from "./library.ts";
import { readTemplates } from "./read-templates.ts";
import { show } from "./show.ts";

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

function filesAt(path: string): string[] {
  if (!existsSync(path)) refuse(`${path} does not exist.`);
  return statSync(path).isDirectory() ? templateFiles(path) : [path];
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { show: { type: "string" }, seed: { type: "string", default: "1" } },
});
if (positionals.length === 0) refuse("Usage: check.js FILE|FOLDER… [--show NAME [--seed N]]");
const files = positionals.flatMap(filesAt).map(readTemplates);
const templates = files.flatMap((file) => file.templates).filter(({ name }) => name === (values.show ?? name));
if (values.show && templates.length === 0) refuse(`No template is named "${values.show}".`);

const faults = files.flatMap((file) => file.faults);
for (const template of templates) {
  const own = findFaults(template);
  faults.push(
    ...own.map((fault) =>
      fault.line === template.line ? { ...fault, message: `${template.name}: ${fault.message}` } : fault,
    ),
  );
  if (!values.show) continue;
  try {
    console.log(show(template, new Random(Number(values.seed))));
  } catch (error) {
    if (own.length === 0) throw error;
  }
}
const report = (isNote: boolean): number => {
  const chosen = faults.filter((fault) => Boolean(fault.isNote) === isNote);
  const lines = new Set(
    chosen.map(({ file, line, message }) => `${file}:${line}: ${isNote ? "note: " : ""}${message}`),
  );
  for (const line of lines) console.log(line);
  return lines.size;
};
const [notes, errors] = [report(true), report(false)];
console.log(`${templates.length} templates, ${errors} faults, ${notes} notes`);
process.exitCode = errors > 0 ? 1 : 0;
