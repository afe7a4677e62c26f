import { type Box, unionBox, type Word } from "@kie/document";
import type { Random } from "../random.ts";

/** The chances of each fault: `confuse` and `lose` for a character, the others for a word. */
export interface Faults {
  confuse: number;
  lose: number;
  drop: number;
  join: number;
  split: number;
  /** A speck after the word is read as a character. */
  speck: number;
}

/** Each entry is a character, then what it may be read as. */
const LOOKALIKES = new Map(
  (
    "0OoD8 1lI7i 2Z 38 4A 5S6 685b 71 8B306 90g A4R B8E CGc D0O EFL FE GC6 HMN I1lT KX LI MHN NMH O0DQ QO RK S5$ T7I " +
    "UV0 VUY WH XK YV Z2 aoe bh ce eco gq9 hb il1 l1Ii mn nm o0a rn s5 tfl uv vy .,: ,. :;. /17 -. $S58 £fE€ €EC6 %8 *x"
  )
    .split(" ")
    .map(([character, ...readings]) => [character, readings]),
);

export function randomFaults(random: Random): Faults {
  return {
    confuse: random.logBetween(0.002, 0.035),
    lose: random.logBetween(0.0005, 0.012),
    drop: random.logBetween(0.002, 0.04),
    join: random.logBetween(0.008, 0.45),
    split: random.logBetween(0.003, 0.05),
    speck: random.logBetween(0.001, 0.03),
  };
}

/**
 * Words as an OCR engine might misread them. Labels follow their words.
 *
 * @param words line by line, each from left to right
 * @param alone labels that a word loses when it is joined to another
 */
export function misread(words: Word[], faults: Faults, random: Random, alone: readonly string[] = []): Word[] {
  const read: Word[] = [];
  for (const [index, word] of words.entries()) {
    if (random.chance(faults.drop * (word.text.length === 1 ? 3 : 1))) continue;
    const text = Array.from(word.text)
      .filter((character) => !random.chance(faults.lose * (/[.,:\p{Sc}]/u.test(character) ? 4 : 1)))
      .map((character) => confuse(character, faults.confuse, random))
      .join("");
    if (!text) continue;
    const last = read.at(-1);
    if (last && areNeighbours(last.box, word.box) && random.chance(faults.join)) {
      const labels = [...new Set([last.label, word.label])].filter((label) => label && !alone.includes(label));
      if (labels.length < 2) {
        const otherLabels = [...new Set([last, word].flatMap((part) => part.otherLabels ?? []))];
        const joined = { text: last.text + text, box: unionBox([last.box, word.box]), label: labels[0] };
        read[read.length - 1] = otherLabels.length > 0 ? { ...joined, otherLabels } : joined;
        continue;
      }
    }
    const splits = text.length > 3 && random.chance(faults.split * (/\d[.,:/]\d/.test(text) ? 2 : 0.5));
    read.push(...(splits ? split({ ...word, text }, random) : [{ ...word, text }]));
    const next = words.at(index + 1);
    const [, top, right, bottom] = word.box;
    const height = bottom - top;
    if (next && next.box[0] - right > 2 * height && random.chance(4 * faults.speck)) {
      const left = random.between(right + height / 2, next.box[0] - height);
      read.push({ text: random.pick([..."'.,-:|1iep"]), box: [left, top, left + height / 2, bottom] });
    }
  }
  return read;
}

function confuse(character: string, chance: number, random: Random): string {
  const [bare] = character.normalize("NFD");
  if (bare !== character) return random.chance(chance * 15) ? bare : character;
  const readings = LOOKALIKES.get(character);
  const hardness = /\p{Sc}/u.test(character) ? 4 : /\d/.test(character) ? 0.5 : 1;
  return readings && random.chance(chance * hardness) ? random.pick(readings) : character;
}

function areNeighbours([, top, right, bottom]: Box, [nextLeft, nextTop]: Box): boolean {
  return Math.abs(nextLeft - right) < (bottom - top) * 0.9 && Math.abs(nextTop - top) < (bottom - top) / 3;
}

/** Engines mostly add a space after punctuation. */
function split(word: Word, random: Random): Word[] {
  const { text, box } = word;
  const stops = Array.from(text.matchAll(/[.,/-](?=.)/g), ({ index }) => index + 1);
  const at = stops.length > 0 ? random.pick(stops) : random.int(1, text.length - 1);
  const x = box[0] + ((box[2] - box[0]) * at) / text.length;
  return [
    { ...word, text: text.slice(0, at), box: [box[0], box[1], x, box[3]] },
    { ...word, text: text.slice(at), box: [x, box[1], box[2], box[3]] },
  ];
}
