import { KieError } from "@kie/document";
import { fileTypeFromBuffer } from "file-type";
import { openHeic } from "./open-heic.ts";
import { openImage } from "./open-image.ts";
import { isText } from "./plain-text.ts";
import type { SourceFile } from "./source-page.ts";

const IMAGES = ["jpg", "png", "apng", "webp", "gif", "avif"];
const CODED_AS_TEXT = ["rtf", "ps", "eps"];
const TIFF = /^(49492[ab]00|4d4d002[ab])/;

/** Opens an image or a PDF, known by its content. Undefined for anything that may be text. */
export async function openFile(bytes: Buffer, password?: string): Promise<SourceFile | undefined> {
  // A TIFF's directory may be anywhere in it, so its first bytes alone must do.
  if (TIFF.test(bytes.toString("hex", 0, 4))) return openImage(bytes, true);
  const type = (await fileTypeFromBuffer(bytes.subarray(0, 65536)).catch(() => undefined))?.ext;
  // Some servers put a line or two in front of a PDF's header.
  if (type === "pdf" || (!type && /^\s*%PDF-\d/m.test(bytes.toString("latin1", 0, 1024)))) {
    return (await import("./pdf/open-pdf.ts")).openPdf(bytes, password);
  }
  // Some signatures are only a few letters, which "BMW" or "GIFT VOUCHER" starts with too.
  if (type && !CODED_AS_TEXT.includes(type) && isText(bytes.toString("utf8", 0, 65536))) return undefined;
  if (type === "heic") return openHeic(bytes);
  if (type && IMAGES.includes(type)) return openImage(bytes, false);
  if (!type || type === "xml" || /^(fffe|feff)/.test(bytes.toString("hex", 0, 2))) return undefined;
  throw new KieError("unsupported-file", `${type.toUpperCase()} files can't be read. Save it as PDF, JPEG or PNG.`);
}
