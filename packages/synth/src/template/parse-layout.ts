import { parsePattern } from "./pattern.ts";
import { parseRange, STATUSES } from "./settings.ts";
import type { Band, ColumnStyle, Conditional, Line, LineStyle, Source } from "./template.ts";

const ALIGNS: Record<string, number> = { l: 0, c: 0.5, r: 1 };

const STYLES: Record<string, LineStyle | undefined> = {
  "@title": { size: "title" },
  "@big": { size: "big" },
  "@small": { size: "small" },
  "@bold": { bold: true },
  "@left": { align: 0 },
  "@centre": { align: 0.5 },
  "@center": { align: 0.5 },
  "@right": { align: 1 },
};

function addCondition(target: Conditional, mark: string, next: () => string): void {
  if (mark === "@?" || mark === "?") target.optional = true;
  else if (mark === "@if" || mark === "@unless") target.conditions.push([next(), mark === "@if"]);
  else if (mark[0] === "@" && STATUSES.includes(mark.slice(1))) target.conditions.push([mark.slice(1), true]);
  else throw new SyntaxError(`"${mark}" is not a mark.`);
}

/** What follows `---`. */
export function parseBand(text: string, source: Source): Band {
  const band: Band = { ...source, conditions: [], columns: [] };
  const words: string[] = text.match(/\S+/g) ?? [];
  for (let word = words.shift(); word; word = words.shift()) {
    if (word === "bottom") band.atBottom = true;
    else if (word === "page") band.startsPage = true;
    else addCondition(band, word, () => words.shift() ?? "");
  }
  return band;
}

/** What follows `::`. */
export function parseColumn(text: string): ColumnStyle {
  const column: ColumnStyle = { from: 0, to: 1, aligns: [] };
  for (const word of text.match(/\S+/g) ?? []) {
    if (/^\d/.test(word)) {
      const { low, high } = parseRange(word);
      if (low === high || high > 100) throw new SyntaxError(`The column "${word}" is not a part of 0-100.`);
      [column.from, column.to] = [low / 100, high / 100];
    } else if (/^[lcr]+$/.test(word)) column.aligns = Array.from(word, (letter) => ALIGNS[letter]);
    else if (word === "frame" || word === "grid" || word === "rules") column.border = word;
    else if (word === "shuffle" || word === "small") column[word] = true;
    else throw new SyntaxError(`"${word}" is none of: letters such as "lr", frame, grid, rules, shuffle, small.`);
  }
  return column;
}

export function parseLine(text: string, source: Source): Line {
  const line: Line = { ...source, conditions: [], style: {}, cells: [] };
  let rest = text;
  const next = (): string => {
    const [word] = rest.split(/\s/, 1);
    rest = rest.slice(word.length).trimStart();
    return word;
  };
  while (/^@\S/.test(rest)) {
    const mark = next();
    if (mark === "@item" || mark === "@tax") line.repeat = mark === "@item" ? "item" : "tax";
    else if (mark === "@rows") line.repeat = parseRange(next());
    else if (STYLES[mark]) Object.assign(line.style, STYLES[mark]);
    else addCondition(line, mark, next);
  }
  if (rest === "___") line.style.isRule = true;
  else if (rest) line.cells = rest.split(";;").map((cell) => parsePattern(cell.trim()));
  return line;
}
