import { FIELDS } from "./fields.ts";
import { type FilledBand, linesOf } from "./fill.ts";
import type { Scope } from "./scope.ts";
import type { Statement } from "./value.ts";

export interface Truth {
  /** The statements whose words get their label. */
  labelled: Set<Statement>;
  /** The value of each field that is printed. */
  fields: Map<string, string>;
  groups: Record<string, Record<string, string>[]>;
  /** Places that give a field another value than `fields` does. */
  conflicts: Statement[];
}

const compact = (value: string): string => value.replace(/[^\p{L}\d]/gu, "").toUpperCase();

function agree(kind: string | undefined, a: string, b: string): boolean {
  if (kind === "amount") return Math.abs(Number(a)) === Math.abs(Number(b));
  return compact(a).includes(compact(b)) || compact(b).includes(compact(a));
}

/** Those of `@item` and `@tax` lines know their record. One that is labelled by hand joins the last, if it has room. */
function recordsOf(statements: Statement[]): Record<string, string>[] {
  const repeated: Record<string, string>[] = [];
  const byHand: Record<string, string>[] = [];
  for (const { field, value, record } of statements) {
    const [, member] = field.split(".");
    if (record !== undefined) repeated[record] = { [member]: value, ...repeated[record] };
    else if (member in (byHand.at(-1) ?? { [member]: "" })) byHand.push({ [member]: value });
    else byHand[byHand.length - 1][member] = value;
  }
  return [...repeated.filter(Boolean), ...byHand];
}

/** What the printed lines state. */
export function truthOf(bands: FilledBand[], scope: Scope): Truth {
  const all = new Set<Statement>();
  for (const { cells } of linesOf(bands)) {
    for (const cell of cells) for (const { states = [] } of cell) for (const statement of states) all.add(statement);
  }
  const byName = new Map<string, Statement[]>();
  for (const statement of all) {
    const [name] = statement.field.split(".");
    byName.set(name, [...(byName.get(name) ?? []), statement]);
  }
  const truth: Truth = { labelled: new Set(), fields: new Map(), groups: {}, conflicts: [] };
  for (const [name, statements] of byName) {
    const firm = statements.filter(({ isFallback }) => !isFallback);
    const counted = firm.length > 0 ? firm : statements.filter(({ value }) => value === statements[0].value);
    const kind = FIELDS[scope.template.genre].get(name);
    if (kind) {
      const own = kind === "amount" ? counted.find(({ value }) => agree(kind, value, scope.text(name))) : undefined;
      const { value } = own ?? counted[0];
      const others = counted.filter((statement) => !agree(kind, statement.value, value));
      // An address may be labelled line by line.
      const isAddress = /address$/i.test(name);
      truth.fields.set(
        name,
        isAddress ? [...new Set([value, ...others.map((other) => other.value)])].join(" ") : value,
      );
      if (!isAddress) truth.conflicts.push(...others);
    } else truth.groups[name] = recordsOf(counted);
    for (const statement of counted)
      if (kind === "text" || !truth.conflicts.includes(statement)) truth.labelled.add(statement);
  }
  return truth;
}
