import type { FeatureGroup } from "./feature.ts";
import { gapTo, SIDES } from "./neighbours.ts";
import { NONE } from "./skyline.ts";

/** A word's place in its phrase and block, and how far off and how well aligned the phrases around it are. */
export const phrase: FeatureGroup = {
  size: 17,
  compute(words, structure) {
    const { phrases, blocks, lines, unit } = structure();
    const shared = phrases.boxes.map((box, index) => {
      const around = SIDES.map((side) => phrases.boxes[phrases.neighbours[side][index]]);
      const [first] = phrases.members[index];
      return [
        ...SIDES.map((side, at) => (around[at] ? 1 / (1 + Math.max(0, gapTo(side, box, around[at])) / unit / 3) : 0)),
        ...around.slice(2).flatMap((other) => [0, 2].map((edge) => Math.abs(other?.[edge] - box[edge]) < unit / 2)),
        Math.tanh(phrases.members[index].length / 6),
        Math.tanh(phrases.lines[lines.of[first]].length / 5),
        Math.tanh(blocks.members[blocks.of[first]].length / 20),
        blocks.members[blocks.of[first]][0] === first,
        phrases.neighbours.left[index] === NONE,
        phrases.neighbours.right[index] === NONE,
      ];
    });
    return words.map(({ box }, word) => {
      const own = phrases.members[phrases.of[word]];
      const height = Math.tanh(Math.log((box[3] - box[1]) / unit));
      return [own[0] === word, own[own.length - 1] === word, height, ...shared[phrases.of[word]]];
    });
  },
};
