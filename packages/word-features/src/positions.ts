import { unionBox } from "@kie/document";
import type { FeatureGroup } from "./feature.ts";
import { gapTo, type Side } from "./neighbours.ts";
import { NONE } from "./skyline.ts";
import type { Partition, Structure } from "./structure.ts";

function single(compute: (structure: Structure) => number[]): FeatureGroup {
  return { size: 1, compute: (_, structure) => compute(structure()).map((value) => [value]) };
}

/** From 0 for a set's first word to 1 for its last. */
function placeIn(sets: (structure: Structure) => Partition["members"]): FeatureGroup {
  return single((structure) => {
    const places: number[] = [];
    for (const set of sets(structure))
      for (const [at, word] of set.entries()) places[word] = at / (set.length - 1 || 1);
    return places;
  });
}

/** The space to the neighbour on that side: 0 if they touch, and 1 if it is far or there is none. */
function spaceTo(side: Side): FeatureGroup {
  return single(({ words, neighbours, unit }) =>
    words.map(({ box }, index) => {
      const other = neighbours[side][index];
      return other === NONE ? 1 : Math.tanh(Math.max(0, gapTo(side, box, words[other].box)) / unit / 6);
    }),
  );
}

/** The distance from one of a box's four edges to the page's, as a share of the page. */
function marginAt(edge: number): FeatureGroup {
  return single(({ words, page }) =>
    words.map(({ box }) => {
      const share = box[edge] / (edge % 2 ? page.height : page.width);
      return edge < 2 ? share : 1 - share;
    }),
  );
}

/** The page's width and height in lines of text, and its left and top margins. */
const pageShape: FeatureGroup = {
  size: 4,
  compute(words, structure) {
    const { page, unit } = structure();
    const [left, top] = unionBox(words.map(({ box }) => box));
    const sides = [page.width, page.height].map((side) => Math.tanh(side / unit / 100));
    return words.map(() => [...sides, left / page.width, top / page.height]);
  },
};

/** Hamdi's layout features, under the names of the paper's Figure 4 where it has them. */
export const POSITIONS = {
  posDoc: placeIn(({ lines }) => [lines.members.flat()]),
  posLine: placeIn(({ lines }) => lines.members),
  posBlock: placeIn(({ blocks }) => blocks.members),
  leftMargeRel: spaceTo("left"),
  topMargeRel: spaceTo("top"),
  rightMargeRel: spaceTo("right"),
  bottomMargeRel: spaceTo("bottom"),
  leftMargin: marginAt(0),
  topMargin: marginAt(1),
  rightMargin: marginAt(2),
  bottomMargin: marginAt(3),
  pageShape,
};
