import type { Box } from "@kie/document";
import { NONE, nearestInColumn } from "./skyline.ts";

export const SIDES = ["left", "right", "top", "bottom"] as const;

export type Side = (typeof SIDES)[number];

/** For each box, the index of the next one on each side, or `NONE`. */
export type Neighbours = Record<Side, Int32Array>;

/** @param lines indices into `boxes`, from top to bottom and from left to right */
export function findNeighbours(boxes: readonly Box[], lines: readonly number[][]): Neighbours {
  const [left, right] = [0, 1].map(() => new Int32Array(boxes.length));
  for (const line of lines) {
    line.forEach((index, place) => {
      left[index] = line[place - 1] ?? NONE;
      right[index] = line[place + 1] ?? NONE;
    });
  }
  return { left, right, top: nearestInColumn(boxes, lines), bottom: nearestInColumn(boxes, lines.toReversed()) };
}

/** The empty space between a box and its neighbour on that side. Negative if they overlap. */
export function gapTo(side: Side, box: Box, other: Box): number {
  const [near, far] = side === "left" || side === "top" ? [other, box] : [box, other];
  return side === "left" || side === "right" ? far[0] - near[2] : far[1] - near[3];
}
