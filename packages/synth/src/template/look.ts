import { FAMILIES, type Family, faceOf } from "../page/fonts.ts";
import type { Type } from "../page/sheet.ts";
import type { Random } from "../random.ts";
import { randomColumn } from "../receipt/compose.ts";
import type { Settings } from "./template.ts";

/** One document's paper and type. Lengths are in heights of a capital letter. */
export interface Look {
  isRoll: boolean;
  /** Points to the unit. */
  scale: number;
  /** A roll is as long as it needs to be. */
  paper: { width: number; height: number };
  margin: { side: number; top: number; bottom: number };
  type: Type;
  logoFamily: Family;
  sizes: Record<"title" | "big" | "small", number>;
  leading: number;
  /** Between bands, between a table's cells, and above and below its rows. */
  gaps: { band: number; cell: number; row: number };
  /** What a till repeats to draw a rule. */
  ruleSign?: string;
}

/** In points. */
const PAPERS = { a4: [595.28, 841.89], letter: [612, 792], landscape: [841.89, 595.28] };

function rollLook(characters: number, random: Random): Look {
  const { type, leading, margin } = randomColumn(random);
  const figure = faceOf(type.family).width("0") * type.stretch;
  const width = figure * (characters + random.pick([-2, 0, 0, 0, 2, 6]));
  return {
    isRoll: true,
    scale: 6,
    paper: { width: width + 2 * margin.side, height: Infinity },
    margin,
    type,
    logoFamily: random.chance(0.25) ? random.pick(FAMILIES.display) : type.family,
    sizes: { title: random.between(1.1, 1.9), big: random.between(1, 1.7), small: random.pick([1, 0.85]) },
    leading,
    gaps: { band: leading * random.pick([0, 0.5, 1, 1]), cell: figure * random.between(1, 2), row: 0 },
    ruleSign: random.pick(["-", "-", "-", "=", "*", "_", undefined]),
  };
}

export function randomLook({ papers }: Settings, random: Random): Look {
  const paper = random.pick(papers);
  if (typeof paper === "number") return rollLook(paper, random);
  const scale = random.between(5.3, 7.6);
  const [width, height] = PAPERS[paper].map((side) => side / scale);
  const isTyped = random.chance(0.08);
  const family = random.pick<Family>(
    isTyped ? FAMILIES.mono.slice(0, 4) : ["arimo", "arimo", ...FAMILIES.proportional],
  );
  return {
    isRoll: false,
    scale,
    paper: { width, height },
    margin: { side: random.between(20, 68) / scale, top: random.between(3, 11), bottom: random.between(2.5, 8) },
    type: { family, size: 1, stretch: random.between(0.92, 1.06) * (isTyped ? 0.88 : 1) },
    logoFamily: random.chance(0.4) ? random.pick(FAMILIES.display) : family,
    sizes: { title: random.between(1.3, 2.6), big: random.between(1.1, 1.7), small: random.between(0.68, 0.9) },
    leading: random.between(1.55, 2.15),
    gaps: { band: random.logBetween(1, 4.5), cell: random.between(1, 2.6), row: random.pick([0, 0.15, 0.3, 0.6]) },
  };
}
