import { KieError } from "@kie/document";
import type { Label } from "../../dataset.ts";

/** What a spreadsheet leaves of a long number, of a value too wide for its column, and of a failed formula. */
const MANGLED = /^(?:-?\d(?:[.,]\d+)?[Ee][-+]\d{2,3}|#{3,}|#N\/?[ABDV]|#[¡¿]?[\p{Lu}/]{3,}0?[!?]|Err:\d{3})$/u;
/** Each may mean that the field is absent, that nobody looked, or that the document says just this. */
const UNCLEAR = /^(?:null|n\/a|[-–—]+)$/i;

/** The text within `="007"` and `'007`, which keep a spreadsheet from taking it for a number or a formula. */
export function unguarded(cell: string): string {
  return /^="([^"]*)"$/.exec(cell)?.[1] ?? cell.replace(/^'(?=\d+$|[-+=@])/, "");
}

/** A cell's text, unless a spreadsheet has destroyed its value. */
export function unmangled(cell: string, code: string, advice = ""): string {
  if (!MANGLED.test(cell)) return unguarded(cell);
  const message = `${JSON.stringify(cell)} is what a spreadsheet left of a value. Format the column as text and enter the value again. ${advice}`;
  throw new KieError(code, message.trim());
}

/** A cell's label: `null` for the word null, and undefined if it is empty. All after a leading backslash is text. */
export function parseCell(cell: string): Label | undefined {
  if (cell.startsWith("\\")) return cell.slice(1).trim() || undefined;
  if (cell === "null") return null;
  const [shown, literal] = [JSON.stringify(cell), `If the document says just that, write \\${cell}.`];
  if (UNCLEAR.test(cell)) {
    const message = `${shown} is unclear. Write null if the document has no such value, or empty the cell to leave it unlabelled. ${literal}`;
    throw new KieError("bad-labels", message);
  }
  return unmangled(cell, "bad-labels", literal).trim() || undefined;
}
