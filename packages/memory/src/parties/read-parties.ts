import { readTable, type TableRow, unmangled } from "@kie/datasets";
import { compactIban, isValidIban, KieError, memoized, naming, parseCurrency, type Warning } from "@kie/document";
import { compact, KEYS, TRAITS } from "../keys.ts";
import type { Party } from "./party.ts";

const COLUMNS = ["name", "id", "vatId", "iban", "currency", "role"] as const;
type Column = (typeof COLUMNS)[number];

/** What a cell holds where a party has no such value. */
const NONE = /^(?:null|none|n\/?a|[-–—]+)$/i;
/** A heading with one of these was likely meant for a column that is read. */
const HINTS: Partial<Record<Column, RegExp>> = {
  id: /(?:supplier|vendor|party|creditor)(?:id|no|nr|number|code)$/,
  vatId: /vat|taxid|ustid/,
  iban: /iban|bankaccount/,
};

const fault = (message: string): KieError => new KieError("bad-parties", message);

function parseCode(text: string): string {
  const codes = parseCurrency(/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : text);
  if (codes.length === 1) return codes[0];
  throw fault(`${JSON.stringify(text)} is not one currency. Write its code, such as EUR, or leave the cell empty.`);
}

function parseRow(cell: (column: Column) => string, codeOf: (text: string) => string): Party {
  const list = (column: Column): string[] =>
    cell(column)
      .split(/[;,|\r\n]/)
      .flatMap((text) => text.trim() || []);
  const [name, role] = [cell("name").replace(/\s+/g, " "), cell("role").toLowerCase()];
  if (!name) throw fault("it has no name. Add the party's name, or remove the row.");
  if (!["", "supplier", "self"].includes(role)) {
    throw fault(`${JSON.stringify(cell("role"))} is no role. Write supplier, or self for your own company.`);
  }
  return {
    id: cell("id") || undefined,
    name: [name],
    taxId: list("vatId"),
    account: list("iban"),
    currency: cell("currency") ? codeOf(cell("currency")) : undefined,
    isSelf: role === "self",
  };
}

/** Rows with one `id` are one party, and so are those with no `id` that have one name and no two tax IDs. */
function joinRows(rows: Party[]): Party[] {
  const parties = new Map<string, Party>();
  for (const row of rows) {
    const key = `${row.isSelf} ${row.id ?? ` ${compact(row.name[0])} ${row.taxId.map(KEYS.taxId)}`}`;
    const party = parties.get(key);
    if (!party) parties.set(key, row);
    else {
      for (const trait of TRAITS) party[trait].push(...row[trait]);
      party.currency =
        !row.currency || row.currency === party.currency ? party.currency : party.currency ? "" : row.currency;
    }
  }
  return [...parties.values()];
}

/** Reads a spreadsheet with the column `name`, and any of `id`, `vatId`, `iban`, `currency` and `role`. */
export async function readParties(path: string): Promise<{ parties: Party[]; warnings: Warning[] }> {
  const table = await readTable(path, { key: "name", holds: "parties", mayBeAlone: true });
  const headings = table.header.cells.map(compact);
  const warnings = [...(table.warnings ?? [])];
  const warn = (code: string, message: string) => warnings.push({ code, message: `${path}${message}` });
  const columns = new Map(COLUMNS.map((column) => [column, headings.indexOf(compact(column))]));
  for (const [column, at] of columns) {
    if (at >= 0 && headings.lastIndexOf(headings[at]) > at) {
      throw fault(`${path}: two columns are named "${column}". Rename or remove one.`);
    }
    const meant = at < 0 ? headings.findIndex((heading) => HINTS[column]?.test(heading)) : -1;
    if (meant < 0) continue;
    warn(
      "column-ignored",
      `: the column ${JSON.stringify(table.header.cells[meant])} is not read. To use it, name it "${column}".`,
    );
  }

  const codeOf = memoized(parseCode);
  function partyOf({ place, cells }: TableRow): Party {
    if (cells.slice(headings.length).some((text) => text.trim())) {
      throw fault(`it has more cells than the header. Put a cell that holds "${table.delimiter ?? ","}" in quotes.`);
    }
    const party = parseRow((column) => {
      const text = unmangled(cells[columns.get(column) ?? -1]?.trim() ?? "", "bad-parties");
      return NONE.test(text) ? "" : text;
    }, codeOf);
    for (const iban of party.account.filter((text) => /^[a-z]{2} ?\d/i.test(text) && !isValidIban(compactIban(text)))) {
      warn(
        "invalid-iban",
        `, ${place}: ${JSON.stringify(iban)} is not a valid IBAN, so no invoice will match it. Correct it.`,
      );
    }
    return party;
  }
  return { parties: joinRows(table.rows.map((row) => naming(`${path}, ${row.place}`, () => partyOf(row)))), warnings };
}
