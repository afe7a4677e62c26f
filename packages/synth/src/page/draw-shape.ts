import type { SKRSContext2D } from "@napi-rs/canvas";
import type { Random } from "../random.ts";
import type { Shape } from "./sheet.ts";

/** Draws in the context's colour. Codes only look like codes: they hold nothing. */
export function drawShape(context: SKRSContext2D, { kind, box }: Shape, random: Random): void {
  const [left, top, right, bottom] = box;
  const [width, height] = [right - left, bottom - top];
  const [x, y] = [left + width / 2, top + height / 2];
  context.lineWidth = 0.13;
  context.beginPath();
  switch (kind) {
    case "bar":
      context.fillRect(left, top, width, height);
      break;
    case "frame":
      context.strokeRect(left, top, width, height);
      break;
    case "barcode":
      for (let at = left; at < right; at += 0.14 * random.int(1, 3)) {
        const bar = 0.14 * random.int(1, 3);
        context.fillRect(at, top, bar, height);
        at += bar;
      }
      break;
    case "qr": {
      const cells = 25;
      const side = height / cells;
      for (let row = 0; row < cells; row++) {
        for (let column = 0; column < cells; column++) {
          const [down, across] = [row, column].map((i) => Math.abs(Math.min(i, cells - 1 - i) - 3));
          const ring = Math.min(row, column) > cells / 2 ? Infinity : Math.max(down, across);
          const dark = ring <= 4 ? ring !== 2 && ring !== 4 : random.chance(0.5);
          if (dark) context.rect(x - height / 2 + column * side, top + row * side, side, side);
        }
      }
      context.fill();
      break;
    }
    case "emblem": {
      const corners = random.pick([3, 4, 6, 10, 16, 48]);
      const dent = corners > 6 && corners < 48 ? random.between(0.5, 0.85) : 1;
      for (const share of [1, 0.7, 0.45].slice(0, random.int(1, 3))) {
        for (let corner = 0; corner <= corners; corner++) {
          const radius = (height / 2) * share * (corner % 2 ? dent : 1);
          const angle = (2 * Math.PI * corner) / corners;
          context[corner ? "lineTo" : "moveTo"](x + radius * Math.sin(angle), y - radius * Math.cos(angle));
        }
      }
      context.fill("evenodd");
      break;
    }
    case "scribble": {
      const anywhere = (): [number, number] => [random.between(left, right), random.between(top, bottom)];
      context.moveTo(left, y);
      for (let stroke = random.int(2, 6); stroke > 0; stroke--) {
        context.bezierCurveTo(...anywhere(), ...anywhere(), ...anywhere());
      }
      context.stroke();
    }
  }
}
