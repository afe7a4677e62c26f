import { type Box, type Transform, unionBox } from "@kie/document";

/** A rectangle, and where its points lie on the rectangle that it was taken from. */
export interface Frame {
  width: number;
  height: number;
  transform: Transform;
}

/** The smallest frame around a page in which text that runs at `angle` (radians, clockwise) is level. */
export function turnedFrame(page: Omit<Frame, "transform">, angle: number): Frame {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((value) => Math.round(value * 1e9) / 1e9 + 0);
  const width = page.width * Math.abs(cos) + page.height * Math.abs(sin);
  const height = page.width * Math.abs(sin) + page.height * Math.abs(cos);
  const e = (page.width - cos * width + sin * height) / 2;
  const f = (page.height - sin * width - cos * height) / 2;
  return { width, height, transform: [cos, sin, 0 - sin, cos, e, f] };
}

/** `inner`, then `outer`. */
export function compose([a, b, c, d, e, f]: Transform, [g, h, i, j, k, l]: Transform): Transform {
  return [a * g + c * h, b * g + d * h, a * i + c * j, b * i + d * j, a * k + c * l + e, b * k + d * l + f];
}

export function invert([a, b, c, d, e, f]: Transform): Transform {
  const area = a * d - b * c;
  return [d / area, -b / area, -c / area, a / area, (c * f - d * e) / area, (b * e - a * f) / area];
}

export function scaling(x: number, y = x): Transform {
  return [x, 0, 0, y, 0, 0];
}

export function shifting(x: number, y: number): Transform {
  return [1, 0, 0, 1, x, y];
}

/** The smallest box around the image of `box`. */
export function mapBox([a, b, c, d, e, f]: Transform, [x0, y0, x1, y1]: Box): Box {
  const diagonal = (from: number, to: number): Box => [
    a * x0 + c * from + e,
    b * x0 + d * from + f,
    a * x1 + c * to + e,
    b * x1 + d * to + f,
  ];
  return unionBox([diagonal(y0, y1), diagonal(y1, y0)]);
}
