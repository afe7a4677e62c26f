import { createCanvas } from "@napi-rs/canvas";
import type { Random } from "../random.ts";
import { drawShape } from "./draw-shape.ts";
import { faceOf } from "./fonts.ts";
import type { Sheet } from "./sheet.ts";

/** A sheet's ink, row by row, from 0 for bare paper to 255. */
export interface Print {
  width: number;
  height: number;
  ink: Uint8Array;
}

/** Draws a sheet with `scale` pixels to its unit. */
export function print(sheet: Sheet, scale: number, random: Random): Print {
  const [width, height] = [Math.ceil(sheet.width * scale), Math.ceil(sheet.height * scale)];
  const canvas = createCanvas(width, height);
  const context = canvas.getContext("2d");
  context.fontKerning = "none";
  context.scale(scale, scale);
  for (const shape of sheet.shapes) drawShape(context, shape, random);

  let font = "";
  for (const { text, type, left, baseline } of sheet.words) {
    const face = faceOf(type.family);
    if (font !== face.css) {
      font = face.css;
      context.font = font;
    }
    const zoom = (scale * type.size) / face.capHeight;
    context.globalCompositeOperation = type.inverse ? "destination-out" : "source-over";
    context.setTransform(zoom * type.stretch, 0, 0, zoom, left * scale, baseline * scale);
    context.fillText(text, 0, 0);
    // Tills make bold by striking twice.
    if (type.bold) context.fillText(text, face.capHeight * 0.08, 0);
  }

  const rgba = canvas.data();
  const ink = new Uint8Array(width * height);
  for (let i = 0; i < ink.length; i++) ink[i] = rgba[4 * i + 3];
  return { width, height, ink };
}
