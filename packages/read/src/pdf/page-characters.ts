import type { Box, Page, Transform } from "@kie/document";
import { invert, mapBox } from "../frame.ts";
import { output, type Pdfium } from "./pdfium.ts";

export interface Character {
  text: string;
  /** On the page as it is shown: cropped, rotated, and from the top left. */
  box: Box;
  /** Quarter turns clockwise. */
  quarters: number;
  /** Whether the font says what the character is. */
  mapped: boolean;
  /** As the text layer of a scan is. */
  invisible: boolean;
}

const INVISIBLE = 3;

function toShownPage(pdfium: Pdfium, page: number, { width, height }: Pick<Page, "width" | "height">): Transform {
  const corner = (x: number, y: number): number[] =>
    output(pdfium, Float64Array, 2, (point) => pdfium._FPDF_DeviceToPage(page, 0, 0, 1, 1, 0, x, y, point, point + 8));
  const [[e, f], [rightX, rightY], [downX, downY]] = [corner(0, 0), corner(1, 0), corner(0, 1)];
  return invert([(rightX - e) / width, (rightY - f) / width, (downX - e) / height, (downY - f) / height, e, f]);
}

/** The characters inside the crop box, in the file's order, with PDFium's guesses at spaces and line ends. */
export function pageCharacters(pdfium: Pdfium, page: number, size: Pick<Page, "width" | "height">): Character[] {
  const transform = toShownPage(pdfium, page, size);
  const text = pdfium._FPDFText_LoadPage(page);
  const characters = Array.from({ length: pdfium._FPDFText_CountChars(text) }, (_, index): Character => {
    const [left, top, right, bottom] = output(pdfium, Float32Array, 4, (box) =>
      pdfium._FPDFText_GetLooseCharBox(text, index, box),
    );
    const box = mapBox(transform, [left, top, right, bottom]);
    const [x, y] = [(box[0] + box[2]) / 2, (box[1] + box[3]) / 2];
    const shown = x >= 0 && y >= 0 && x <= size.width && y <= size.height;
    const [a, b] = output(pdfium, Float32Array, 6, (matrix) => pdfium._FPDFText_GetMatrix(text, index, matrix));
    const angle = Math.atan2(transform[1] * a + transform[3] * b, transform[0] * a + transform[2] * b);
    // PDFium swaps a hyphen at the end of a line for a control character.
    const code = pdfium._FPDFText_IsHyphen(text, index) === 1 ? 0x2d : pdfium._FPDFText_GetUnicode(text, index);
    return {
      text: shown ? String.fromCodePoint(Math.min(code, 0x10ffff)) : " ",
      box,
      quarters: Math.round(angle / (Math.PI / 2)) & 3,
      mapped: pdfium._FPDFText_HasUnicodeMapError(text, index) !== 1,
      invisible: pdfium._FPDFTextObj_GetTextRenderMode(pdfium._FPDFText_GetTextObject(text, index)) === INVISIBLE,
    };
  });
  pdfium._FPDFText_ClosePage(text);
  // PDFium gives a character beyond the basic plane as its two UTF-16 halves.
  return characters.flatMap((character, index) => {
    if (/^[\uDC00-\uDFFF]$/.test(character.text)) return [];
    return /^[\uD800-\uDBFF]$/.test(character.text)
      ? { ...character, text: character.text + (characters[index + 1]?.text ?? "") }
      : character;
  });
}
