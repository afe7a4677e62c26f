import { Random } from "../random.ts";
import { FIELDS } from "./fields.ts";
import { fill } from "./fill.ts";
import { type Pattern, partsOf } from "./pattern.ts";
import { namesIn, Scope } from "./scope.ts";
import type { Fault, Source, Template } from "./template.ts";
import { type Truth, truthOf } from "./truth.ts";

const FILLS = 16;

/** Unknown names, in every choice and every `def` that the template can reach. */
function unknownNames(template: Template): Fault[] {
  const scope = new Scope(template, new Random(0));
  const faults: Fault[] = [];
  const seen = new Set<string>();
  const visitName = (name: string, { file, line }: Source): void => {
    if (!scope.has(name)) faults.push({ file, line, message: `"${name}" is no let, def, flag or built-in name.` });
    if (seen.has(name)) return;
    seen.add(name);
    for (const def of template.defs.map((defs) => defs.get(name))) if (def) visit(def.pattern, def);
  };
  const visit = (pattern: Pattern, { file, line }: Source): void => {
    for (const part of partsOf(pattern)) {
      if (part.kind === "slot") visitName(part.name, { file, line });
      for (const field of part.kind === "slot" ? part.also : part.kind === "label" ? part.fields : []) {
        if (FIELDS[template.genre].has(field)) continue;
        faults.push({ file, line, message: `"${field}" is not a field of ${template.genre}.` });
      }
    }
  };
  for (const name of ["company", "address", "product"]) visitName(name, template);
  for (const own of template.lets.values()) {
    if ("pattern" in own) visit(own.pattern, own);
    else for (const name of namesIn(own)) visitName(name, own);
  }
  for (const band of template.bands) {
    const lines = band.columns.flatMap((column) => column.lines);
    for (const each of [band, ...lines]) for (const [name] of each.conditions) visitName(name, each);
    for (const line of lines) for (const cell of line.cells) visit(cell, line);
  }
  return faults;
}

/** @returns faults by a key that is the same in every fill */
function wrongValues({ fields, conflicts }: Truth, scope: Scope): [string, Fault][] {
  const { file, line, genre } = scope.template;
  const found = conflicts.map(({ field, value, line }): [string, Fault] => {
    const message = `${field} is "${value}" here, but "${fields.get(field)}" elsewhere.`;
    return [`${field} ${line}`, { file, line, message, isNote: FIELDS[genre].get(field) === "text" }];
  });
  const note = (key: string, message: string): number => found.push([key, { file, line, message, isNote: true }]);
  const [total, net, tax] = ["totAmt", "netAmt", "taxAmt"].map((name) => Number(fields.get(name)));
  if (Math.abs(total - net - tax) > 1e-4) note("sum", `totAmt ${total} is not netAmt ${net} + taxAmt ${tax}.`);
  for (const [field, value] of fields) {
    if (FIELDS[genre].get(field) !== "amount") continue;
    const own = scope.number(field);
    if (Math.abs(Number(value)) !== Math.abs(own))
      note(field, `${value} is labelled ${field}, whose variable is ${own}.`);
    else if (own < 0 && !scope.template.settings.signs.includes(-1)) note(field, `${field} can be negative: ${own}.`);
  }
  if (/\d[.,]\d/.test(fields.get("paymentDays") ?? ""))
    note("days", 'paymentDays has decimals. Use "pick" or {days:0}.');
  return found;
}

function missingLabels(template: Template, truths: Truth[]): Fault[] {
  const { file, line, genre, settings } = template;
  const isBill = settings.kinds.every((kind) => kind === "invoice" || kind === "credit-note");
  const wanted = genre === "receipts" ? ["total", "company", "date"] : ["docType", "supplierName"];
  if (genre === "invoices" && isBill) wanted.push("totAmt", "docDate");
  return wanted.flatMap((field) => {
    // Where tax is withheld, a bill may print only what is left to pay.
    const isImplied = ({ fields }: Truth): boolean =>
      field === "totAmt" && fields.has("withheldAmt") && fields.has("dueAmt");
    const lacking = truths.filter((truth) => !truth.fields.has(field) && !isImplied(truth)).length;
    if (lacking === 0 || (field === "docType" && settings.kinds.includes("other"))) return [];
    const isNote = lacking < truths.length || !isBill || !["total", "totAmt", "supplierName"].includes(field);
    return [{ file, line, isNote, message: `Nothing is labelled ${field} in ${lacking} of ${truths.length} fills.` }];
  });
}

/** What is wrong with a template that could be parsed. */
export function findFaults(template: Template): Fault[] {
  const unknown = unknownNames(template);
  if (unknown.length > 0) return unknown;
  const found = new Map<string, Fault>();
  const truths: Truth[] = [];
  for (let seed = 0; seed < FILLS; seed++) {
    const scope = new Scope(template, new Random(seed));
    try {
      truths.push(truthOf(fill(scope), scope));
      for (const [key, fault] of wrongValues(truths[seed], scope)) found.set(key, fault);
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
      return [{ file: template.file, line: scope.line || template.line, message: error.message }];
    }
  }
  return [...found.values(), ...missingLabels(template, truths)];
}
