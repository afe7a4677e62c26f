import type { Cell } from "@kie/document";

/** A box that is not ticked, and one that is. */
export const [EMPTY_BOX, TICKED_BOX] = [
  /[☐□○◯◻❏❑⬜]|\[\s*\]|\(\s+\)/u,
  /[☑☒⊠◉✅✓✔✗✘]|\[[xX✓]\]|\([xX]\)|^[xX](?= \p{L}|$)/u,
];
const BOX = new RegExp(`(${EMPTY_BOX.source}|${TICKED_BOX.source})`, "u");
const ASKS = /[:?]$/;

const partsOf = ({ text }: Cell): string[] => text.split(BOX);
const isBareBox = (cell: Cell): boolean => cell.text.replace(BOX, "").trim() === "";
/** Among figures, `x` multiplies. */
const isCross = ({ text }: Cell): boolean => /^[xX](?: |$)/.test(text);
const hasBox = (cell: Cell): boolean =>
  BOX.test(cell.text) && !(isCross(cell) && cell.line.some(({ text }) => /\d/.test(text)));

/** Whether each box follows its choice, as in `Yes ☐  No ☒`. */
function isTrailing(first: Cell, last: Cell): boolean {
  if (partsOf(last).at(-1)?.trim() !== "") return false;
  if (!isBareBox(last) || !last.right) return true;
  if (!first.left || !last.left || (isBareBox(first) && first !== last && ASKS.test(first.left.text))) return false;
  return last.box[0] - last.left.box[2] < last.right.box[0] - last.box[2];
}

/**
 * Reads a line of choices. `Already paid?  ☐ Yes  ☒ No` gives `Already paid?\tNo`.
 *
 * @returns the cells that belong to the choices, and a text for each that is ticked
 */
export function ticksIn(line: Cell[]): { cells: Cell[]; texts: string[] } | undefined {
  const boxed = line.filter(hasBox);
  if (boxed.length === 0) return undefined;
  const [first, last] = [boxed[0], boxed[boxed.length - 1]];
  const trails = isTrailing(first, last);
  const from = (trails && isBareBox(first) && first.left) || first;
  const to = (!trails && isBareBox(last) && last.right) || last;
  const own = line.slice(line.indexOf(from), line.indexOf(to) + 1);

  // Texts and boxes take turns, with a text at each end.
  const parts = [""];
  for (const [head, ...rest] of own.map(partsOf)) parts.push(`${parts.pop()}\t${head}`, ...rest);
  const [, asked = "", lead] = /^(.*[:?](?=\s*\p{L}))?(.*)$/su.exec(parts[0].trim()) ?? [];
  const inline = trails ? asked : parts[0].trim();
  if (trails) parts[0] = lead.replace(ASKS, "");

  const over = from.above && ASKS.test(from.above.text) && !from.above.right ? from.above : undefined;
  const beside = from.left && !/\d/.test(from.left.text) ? from.left : undefined;
  const isChoice = parts.length > 3 || ASKS.test(beside?.text ?? "");
  const captions = inline ? [] : [(isChoice && beside) || over || []].flat();
  const caption = inline || captions[0]?.text;
  const texts = parts.flatMap((part, at) => {
    if (at % 2 === 0 || !TICKED_BOX.test(part)) return [];
    const choice = parts[trails ? at - 1 : at + 1].trim();
    if (!caption) return choice;
    // With no colon, the words before may belong to another column.
    return ASKS.test(caption) ? `${caption}\t${choice}` : [`${caption}\t${choice}`, choice];
  });
  // Where a cross marks one choice, the others have no mark.
  const isMarked = texts.length > 0 && parts.length === 3 && line.every(({ text }) => !/\d/.test(text));
  return {
    cells: [...captions, ...(isMarked ? line.filter((cell) => cell.words.length <= 3 || own.includes(cell)) : own)],
    texts,
  };
}
