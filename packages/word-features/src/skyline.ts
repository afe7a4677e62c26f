import type { Box } from "@kie/document";

const STRIPS = 256;

export const NONE = -1;

/**
 * For each box, the nearest one in an earlier line that shares some of its width, or `NONE`. The page is cut into
 * vertical strips that each remember their last box, which keeps the time linear.
 *
 * @param lines indices into `boxes`: from the top to look upwards, and from the bottom to look downwards
 * @param counts whether a box may be found
 */
export function nearestInColumn(
  boxes: readonly Box[],
  lines: readonly (readonly number[])[],
  counts: (index: number) => boolean = () => true,
): Int32Array {
  const left = boxes.reduce((least, box) => Math.min(least, box[0]), Infinity);
  const width = boxes.reduce((most, box) => Math.max(most, box[2]), left) - left || 1;
  const stripAt = (x: number): number => Math.min(STRIPS - 1, Math.floor(((x - left) / width) * STRIPS));
  const shared = (a: Box, b: Box): number => Math.min(a[2], b[2]) - Math.max(a[0], b[0]);
  const [owners, ownerLines] = [new Int32Array(STRIPS), new Int32Array(STRIPS).fill(NONE)];
  const nearest = new Int32Array(boxes.length).fill(NONE);
  lines.forEach((line, row) => {
    for (const index of line) {
      const box = boxes[index];
      let [bestLine, bestShare] = [0, -Infinity];
      for (let strip = stripAt(box[0]), last = stripAt(box[2]); strip <= last; strip++) {
        if (ownerLines[strip] < bestLine) continue;
        const share = shared(box, boxes[owners[strip]]);
        if (share < 0 || (ownerLines[strip] === bestLine && share <= bestShare)) continue;
        [nearest[index], bestLine, bestShare] = [owners[strip], ownerLines[strip], share];
      }
    }
    for (const index of line.filter(counts)) {
      const [first, end] = [stripAt(boxes[index][0]), stripAt(boxes[index][2]) + 1];
      owners.fill(index, first, end);
      ownerLines.fill(row, first, end);
    }
  });
  return nearest;
}
