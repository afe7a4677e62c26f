import { SIDES } from "./neighbours.ts";
import { NONE } from "./skyline.ts";
import type { Structure } from "./structure.ts";

/** Hamdi's textual features: the four framing words, and the closest word in the line above and in the line below. */
export const CONTEXT_NAMES = [...SIDES, "upperLine", "lowerLine"] as const;

export type ContextName = (typeof CONTEXT_NAMES)[number];

function closestInLine({ words, lines }: Structure, step: 1 | -1): Int32Array {
  const middle = (index: number): number => words[index].box[0] + words[index].box[2];
  const closest = new Int32Array(words.length).fill(NONE);
  lines.members.forEach((line, row) => {
    const other = lines.members[row + step];
    if (!other) return;
    let place = 0;
    for (const index of line) {
      const distance = (at: number): number => Math.abs(middle(other[at]) - middle(index));
      while (place + 1 < other.length && distance(place + 1) <= distance(place)) place++;
      closest[index] = other[place];
    }
  });
  return closest;
}

/** For each word, the index of its context word of that name, or -1 if it has none. */
export function contextWords(structure: Structure, name: ContextName): Int32Array {
  if (name === "upperLine" || name === "lowerLine") return closestInLine(structure, name === "upperLine" ? -1 : 1);
  return structure.neighbours[name];
}
