import { type Box, unionBox } from "@kie/document";
import type { Random } from "../random.ts";

/** How a sheet lies in a picture. */
export interface View {
  width: number;
  height: number;
  /** Pixels to the sheet's unit, at its middle. */
  scale: number;
  /** Where a box on the sheet shows in the picture. */
  project(box: Box): Box;
  /** Where a pixel lies on the sheet, in homogeneous coordinates, which are linear in `x` and `y`. */
  unproject(x: number, y: number): [x: number, y: number, w: number];
}

export interface Pose {
  /** In radians. */
  angle: number;
  /** How much nearer the right edge, and the bottom edge, are than the middle, as shares of the distance. */
  tilt: [number, number];
  /** The background that shows left, above, right and below, as shares of the sheet's width. */
  surround: Box;
}

export const FLAT: Pose = { angle: 0, tilt: [0, 0], surround: [0, 0, 0, 0] };

export function randomPose(random: Random, kind: "scan" | "photo"): Pose {
  if (kind === "scan") return { ...FLAT, angle: random.around(0.02) };
  const reach = random.pick([0.04, 0.15, 0.15, 0.45]);
  const side = (): number => random.between(0, reach);
  return {
    angle: random.around(random.chance(0.15) ? 0.08 : 0.03),
    tilt: [random.around(0.025), random.around(0.1)],
    surround: [side(), side() / 2, side(), side() / 2],
  };
}

/** Frames the whole sheet in a picture whose long side has `longSide` pixels. */
export function viewOf(sheet: { width: number; height: number }, pose: Pose, longSide: number): View {
  const [midX, midY] = [sheet.width / 2, sheet.height / 2];
  const [tiltX, tiltY] = [pose.tilt[0] / midX, pose.tilt[1] / midY];
  const [cos, sin] = [Math.cos(pose.angle), Math.sin(pose.angle)];
  const corner = (sheetX: number, sheetY: number): Box => {
    const [u, v] = [sheetX - midX, sheetY - midY];
    const depth = 1 - tiltX * u - tiltY * v;
    const [x, y] = [(cos * u - sin * v) / depth, (sin * u + cos * v) / depth];
    return [x, y, x, y];
  };
  const outline = ([x0, y0, x1, y1]: Box): Box =>
    unionBox([corner(x0, y0), corner(x1, y0), corner(x0, y1), corner(x1, y1)]);
  const [left, top, right, bottom] = outline([0, 0, sheet.width, sheet.height]).map(
    (edge, side) => edge + (side < 2 ? -1 : 1) * pose.surround[side] * sheet.width,
  );
  const scale = longSide / Math.max(right - left, bottom - top);
  return {
    width: Math.round((right - left) * scale),
    height: Math.round((bottom - top) * scale),
    scale,
    project(box) {
      const [x0, y0, x1, y1] = outline(box);
      return [(x0 - left) * scale, (y0 - top) * scale, (x1 - left) * scale, (y1 - top) * scale];
    },
    unproject(pixelX, pixelY) {
      const [x, y] = [pixelX / scale + left, pixelY / scale + top];
      const [u, v] = [cos * x + sin * y, cos * y - sin * x];
      const w = 1 + tiltX * u + tiltY * v;
      return [u + midX * w, v + midY * w, w];
    },
  };
}
