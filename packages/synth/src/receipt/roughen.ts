import { type Box, groupLines, normalizeBox, type Page, readingOrder, unionBox, type Word } from "@kie/document";
import { expand } from "../expand.ts";
import { type Faults, misread } from "../page/misread.ts";
import type { Random } from "../random.ts";

/** What OCR makes of a paper's edge, a table's grain or a stroke of a pen. */
const JUNK =
  "[*|#|:|.|-|'|&|>|=|$|£|%|«|!]|[*|#|:|-|.]|~|^|^[a|e|i|r|y|][e|s|t|]|^^[|^]|[a|e|i|ee|oe|ae|wi|or]|~[~|^|/~]";

function faultsOf(severity: number): Faults {
  const [confuse, lose, drop, join, split] = [0.2, 0.06, 0.12, 0.3, 0.1].map((chance) => chance * severity);
  return { confuse, lose, drop, join, split, speck: 0.03 * severity };
}

/** Faults come in patches: over the whole page, in a faded band, and on the total, which is often bold or ringed. */
function garble(lines: Word[][], random: Random): Word[][] {
  const everywhere = random.chance(0.3) ? random.logBetween(0.03, 0.3) : 0;
  const band = { at: random.int(0, lines.length), reach: random.chance(0.3) ? random.int(1, 5) : 0 };
  return lines.map((line, row) => {
    const marked = line.some(({ label }) => label === "total") && random.chance(0.15);
    const severity = marked || Math.abs(row - band.at) < band.reach ? random.between(0.4, 1.3) : everywhere;
    return random.chance(0.06 * severity) ? [] : misread(line, faultsOf(severity), random, ["currency"]);
  });
}

function junkBeside(lines: Word[][], [left, , right]: Box, random: Random): Word[] {
  const [before, after] = [0.3, 0.25].map((share) => (random.chance(share) ? random.logBetween(0.04, 0.5) : 0));
  const junk = ({ box: [, top, , bottom] }: Word, edge: number, side: 1 | -1): Word => {
    const text = expand(JUNK, random);
    const height = (bottom - top) * random.between(0.7, 1.3);
    const near = edge + side * height * random.between(0.3, 2.5);
    const y = top + random.around(height / 2);
    return { text, box: unionBox([[near, y, near + side * height * 0.5 * text.length, y + height]]) };
  };
  return lines
    .filter((line) => line.length > 0)
    .flatMap((line) => [
      ...random.maybe(before, () => junk(line[0], left, -1)),
      ...random.maybe(after, () => junk(line[line.length - 1], right, 1)),
    ]);
}

/** Curled paper lifts or drops the ends of its rows, by up to a line, and not all of them alike. */
function curl(words: Word[], [left, top, right, bottom]: Box, pitch: number, random: Random): Word[] {
  const [depth, bend] = [random.between(-1.1, 1.1) * pitch, random.between(1, 3)];
  const [phase, waves] = [random.between(0, 7), random.between(1, 6)];
  return words.map((word) => {
    const [x0, y0, x1, y1] = word.box;
    const across = Math.max(0, ((x0 + x1) / 2 - left) / (right - left));
    const drop = depth * across ** bend * Math.sin(phase + (waves * (y0 - top)) / (bottom - top));
    return { ...word, box: [x0, y0 + drop, x1, y1 + drop] };
  });
}

/** A page's words as OCR might read them from a poor photo. Labels follow their words. */
export function roughen(page: Page, random: Random): Page {
  if (page.words.length === 0) return page;
  const extent = unionBox(page.words.map(({ box }) => box));
  const lines = garble(groupLines(page.words), random);
  const flat = [...lines.flat(), ...junkBeside(lines, extent, random)];
  const words = random.chance(0.3) ? curl(flat, extent, (extent[3] - extent[1]) / lines.length, random) : flat;
  const shown = words
    .map((word) => ({ ...word, box: normalizeBox(word.box, page) }))
    .filter(({ box: [x0, y0, x1, y1] }) => x1 > x0 && y1 > y0);
  return { ...page, words: readingOrder(shown) };
}
