import sharp from "sharp";
import type { Random } from "../random.ts";
import { photograph } from "./photograph.ts";
import { print } from "./print.ts";
import type { Sheet } from "./sheet.ts";
import type { View } from "./view.ts";
import { PRISTINE, randomWear } from "./wear.ts";

/** A grey TIFF with a page for each sheet. */
export async function drawSheets(sheets: Sheet[], views: View[], scanned: boolean, random: Random): Promise<Buffer> {
  const wear = scanned ? randomWear(random, "scan") : PRISTINE;
  const pages: Buffer[] = [];
  for (const [page, view] of views.entries()) {
    pages.push(await photograph(print(sheets[page], view.scale, random), view, wear, random));
  }
  const image = pages.length > 1 ? sharp(pages, { join: { animated: true } }) : sharp(pages[0]);
  return image.toColourspace("b-w").tiff({ quality: 85 }).toBuffer();
}
