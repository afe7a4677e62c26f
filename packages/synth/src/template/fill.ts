import type { Row } from "./filling.ts";
import type { Pattern } from "./pattern.ts";
import { render } from "./render.ts";
import { drawFrom } from "./sale.ts";
import type { Scope } from "./scope.ts";
import type { Band, ColumnStyle, Conditional, Line, LineStyle } from "./template.ts";
import { type Run, textOf } from "./value.ts";

export interface FilledLine {
  style: LineStyle;
  /** None for a gap or a rule. */
  cells: Run[][];
  isRepeated?: boolean;
}

export interface FilledColumn extends ColumnStyle {
  lines: FilledLine[];
}

export interface FilledBand extends Pick<Band, "atBottom" | "startsPage"> {
  columns: FilledColumn[];
}

const isShown = ({ conditions, line }: Conditional, scope: Scope): boolean => {
  scope.line = line;
  return conditions.every(([name, wanted]) => scope.holds(name) === wanted);
};

/** An address that shares its line with other slots, as in a footer, stays on that line. */
function fillCell(cell: Pattern, scope: Scope): Run[] {
  const slots = cell.filter((part) => part.kind === "slot");
  const isInline =
    slots.length > 1 &&
    slots.some(({ name }) => /address$/i.test(name)) &&
    !cell.some((part) => part.kind === "text" && part.text.includes("\n"));
  const runs = render(cell, scope);
  if (!isInline) return runs;
  const separator = scope.random.pick([", ", ", ", " - ", " "]);
  return runs.map((run) => ({ ...run, text: run.text.replaceAll("\n", separator) }));
}

function fillLine(line: Line, scope: Scope, row?: Row): FilledLine[] {
  scope.row = row;
  const cells = isShown(line, scope) ? line.cells.map((cell) => fillCell(cell, scope)) : undefined;
  scope.row = undefined;
  if (!cells || (cells.length > 0 && cells.every((cell) => !textOf(cell).trim()))) return [];
  return [{ style: line.style, cells, isRepeated: line.repeat !== undefined }];
}

function fillLines(lines: Line[], scope: Scope): FilledLine[] {
  const { random } = scope;
  const isKept = ({ optional }: Line): boolean => !optional || random.chance(0.5);
  const filled: FilledLine[] = [];
  for (let at = 0; at < lines.length; ) {
    const line = lines[at++];
    const { repeat } = line;
    scope.line = line.line;
    if (typeof repeat === "string") {
      const together = [line].filter(isKept);
      const further: Line[] = [];
      while (lines[at]?.repeat === repeat) further.push(lines[at++]);
      for (const index of (repeat === "item" ? scope.items : scope.taxes).keys()) {
        for (const each of [...together, ...further.filter(isKept)]) {
          filled.push(...fillLine(each, scope, { kind: repeat, index }));
        }
      }
    } else if (isKept(line)) {
      for (let count = repeat ? drawFrom(repeat, random) : 1; count > 0; count--) filled.push(...fillLine(line, scope));
    }
  }
  const isPrinted = ({ cells, style }: FilledLine): boolean => cells.length > 0 || style.isRule === true;
  return filled.slice(0, filled.findLastIndex(isPrinted) + 1);
}

/** The text of one document, in the order and the columns of its template. */
export function fill(scope: Scope, bands: Band[] = scope.template.bands): FilledBand[] {
  return bands
    .filter((band) => (!band.optional || scope.random.chance(0.5)) && isShown(band, scope))
    .map(({ atBottom, startsPage, columns }) => ({
      atBottom,
      startsPage,
      columns: columns
        .map((column) => ({ ...column, lines: fillLines(column.lines, scope) }))
        .filter(({ lines }) => lines.length > 0),
    }));
}

export const linesOf = (bands: FilledBand[]): FilledLine[] =>
  bands.flatMap(({ columns }) => columns.flatMap(({ lines }) => lines));
