import { type Page, unionBox } from "@kie/document";
import { cornersOf, type FoundWord } from "../found-page.ts";
import type { PageText } from "../source-page.ts";
import { isGibberish } from "./is-gibberish.ts";
import { type Character, pageCharacters } from "./page-characters.ts";
import { output, type Pdfium } from "./pdfium.ts";

const OBJECTS = { path: 2, image: 3, form: 5 };
/** About as many path segments as a few words drawn in outline have. */
const OUTLINED_TEXT = 300;

function follows(last: Character, next: Character): boolean {
  const [along, across] = last.quarters % 2 ? [1, 0] : [0, 1];
  const overlap = (axis: number): number =>
    Math.min(last.box[axis + 2], next.box[axis + 2]) - Math.max(last.box[axis], next.box[axis]);
  const height = last.box[across + 2] - last.box[across];
  return last.quarters === next.quarters && overlap(across) >= 0.3 * height && overlap(along) > -0.3 * height;
}

function groupWords(characters: Character[]): Character[][] {
  const words: Character[][] = [[]];
  for (const character of characters) {
    const last = words[words.length - 1].at(-1);
    const space = /\s/.test(character.text);
    if (last && (space || !follows(last, character))) words.push([]);
    if (!space) words[words.length - 1].push(character);
  }
  return words.filter((word) => word.length > 0);
}

function toWord(characters: Character[]): FoundWord {
  const text = characters
    .map(({ text }) => text)
    .join("")
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replaceAll("\u00AD", "-")
    .replace(/\p{Cf}/gu, "");
  return { text, corners: cornersOf(unionBox(characters.map(({ box }) => box)), characters[0].quarters) };
}

/** Whether the page has a picture, or enough drawn curves, to hold text. */
function mayShowText(pdfium: Pdfium, page: number): boolean {
  const objects = Array.from({ length: pdfium._FPDFPage_CountObjects(page) }, (_, index) =>
    pdfium._FPDFPage_GetObject(page, index),
  );
  let segments = 0;
  for (const object of objects) {
    const type = pdfium._FPDFPageObj_GetType(object);
    if (type === OBJECTS.form) {
      for (let index = 0; index < pdfium._FPDFFormObj_CountObjects(object); index++)
        objects.push(pdfium._FPDFFormObj_GetObject(object, index));
    } else if (type === OBJECTS.image) {
      const size = output(pdfium, Uint32Array, 2, (width) =>
        pdfium._FPDFImageObj_GetImagePixelSize(object, width, width + 4),
      );
      if (Math.min(...size) >= 10 && Math.max(...size) >= 60) return true;
    } else if (type === OBJECTS.path) {
      const count = pdfium._FPDFPath_CountSegments(object);
      if (count > 20) segments += count;
    }
  }
  return segments > OUTLINED_TEXT;
}

export function pageText(pdfium: Pdfium, page: number, size: Pick<Page, "width" | "height">): PageText {
  const all = groupWords(pageCharacters(pdfium, page, size));
  const sound = all.filter((word) =>
    word.every(({ text, mapped }) => mapped && !/[\p{Cc}\p{Co}\p{Cn}\p{Cs}\uFFFD]/u.test(text)),
  );
  const words = sound.map(toWord);
  if (sound.length <= all.length / 2 || isGibberish(words.map(({ text }) => text)))
    return { words: [], complete: false };
  const recognised = sound.length > 10 && sound.filter(([first]) => first.invisible).length > sound.length / 2;
  return { words, complete: sound.length === all.length && (recognised || !mayShowText(pdfium, page)) };
}
