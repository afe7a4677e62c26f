import { unionBox } from "./box.ts";
import type { Box, Word } from "./document.ts";
import { KieError } from "./kie-error.ts";
import { readingOrder } from "./reading-order.ts";
import { splitLine } from "./split-line.ts";

const ROW = /^((?:\s*-?\d+(?:\.\d+)?\s*(?:[,;\t]|$)){8})(.*)$/s;

/** Words in reading order from SROIE's box format, whose rows are segments of a line: `x1,y1,…,x4,y4,text`. */
export function parseSroieBoxes(text: string): Word[] {
  const segments = text.split(/\r\n|\r|\n/).flatMap((row, index): Word[] => {
    if (/^[\s,;]*$/.test(row)) return [];
    const match = ROW.exec(row);
    if (!match) {
      throw new KieError(
        "bad-words",
        `line ${index + 1} is not a SROIE box. Write it as x1,y1,x2,y2,x3,y3,x4,y4,text.`,
      );
    }
    const [x1, y1, x2, y2, x3, y3, x4, y4] = match[1].split(/[,;\t]/).map(Number);
    const diagonals: Box[] = [
      [x1, y1, x3, y3],
      [x2, y2, x4, y4],
    ];
    return [{ text: match[2], box: unionBox(diagonals) }];
  });
  return readingOrder(segments).flatMap((segment) => splitLine(segment.text, segment.box));
}
