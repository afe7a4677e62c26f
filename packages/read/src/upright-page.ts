import { normalizeBox, type Page, readingOrder, splitLine } from "@kie/document";
import type { FoundWord } from "./found-page.ts";
import { invert, mapCorners, turnedFrame } from "./frame.ts";
import { quantile } from "./quantile.ts";

const QUARTER = Math.PI / 2;
/** Reading order copes with less skew than this by itself. */
const SLIGHT_SKEW = 0.035;

/** The direction that most of the text runs in: radians, clockwise from the right. */
function textAngle(words: FoundWord[]): number {
  const angles = words.map(({ corners: [[x0, y0], [x1, y1]] }) => Math.atan2(y1 - y0, x1 - x0));
  const votes = [0, 0, 0, 0];
  for (const [index, angle] of angles.entries()) votes[Math.round(angle / QUARTER) & 3] += words[index].text.length;
  const turn = votes.indexOf(Math.max(...votes)) * QUARTER;
  const skew = quantile(
    angles.filter((angle) => Math.cos(angle - turn) > 0.7).map((angle) => Math.atan(Math.tan(angle - turn))),
  );
  return turn + (Math.abs(skew) > SLIGHT_SKEW ? skew : 0);
}

/** Turns a page so that its text is level, and puts its words in reading order. */
export function uprightPage({ width, height }: Pick<Page, "width" | "height">, found: FoundWord[]): Page {
  const angle = textAngle(found);
  const frame = turnedFrame({ width, height }, angle);
  const toFrame = invert(frame.transform);
  const words = found.flatMap(({ text, corners, confidence }) => {
    const box = normalizeBox(mapCorners(toFrame, corners), frame);
    return splitLine(text.normalize("NFC"), box).map((word) =>
      confidence === undefined ? word : { ...word, confidence },
    );
  });
  const page = { width: frame.width, height: frame.height, words: readingOrder(words) };
  return angle ? { ...page, original: { width, height, transform: frame.transform } } : page;
}
