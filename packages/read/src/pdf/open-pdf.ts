import { KieError, type PageImage } from "@kie/document";
import { damaged } from "../damaged.ts";
import { checkLimit } from "../limits.ts";
import type { SourceFile, SourcePage } from "../source-page.ts";
import { pageText } from "./page-text.ts";
import { copyIn, loadPdfium, output, type Pdfium } from "./pdfium.ts";

const ERRORS = { password: 4, security: 5 };
const BITMAPS = { grey: 1, colour: 2 };
const DRAW_ANNOTATIONS = 0x01;
const RGB_ORDER = 0x10;

export async function openPdf(bytes: Buffer, password?: string): Promise<SourceFile> {
  // PDFium would repair a file that has lost its end, and with it pages or text, without saying so.
  if (bytes.lastIndexOf("%%EOF") < Math.max(bytes.lastIndexOf(" obj"), 0)) damaged("the PDF has no end marker");
  const pdfium = await loadPdfium();
  const memory = copyIn(pdfium, Buffer.concat([bytes, Buffer.from(`${password ?? ""}\0`)]));
  const document = pdfium._FPDF_LoadMemDocument(memory, bytes.length, memory + bytes.length);
  const close = (): void => {
    if (document) pdfium._FPDF_CloseDocument(document);
    pdfium.wasmExports.free(memory);
  };
  try {
    if (!document) refuse(pdfium._FPDF_GetLastError(), password);
    const count = pdfium._FPDF_GetPageCount(document);
    if (count === 0) damaged("the PDF has no pages");
    checkLimit("pages", count);
    return { pages: Array.from({ length: count }, (_, index) => openPage(pdfium, document, index)), close };
  } catch (error) {
    close();
    throw error;
  }
}

function refuse(error: number, password?: string): never {
  if (error === ERRORS.security)
    throw new KieError("unsupported-file", "the PDF is locked with a certificate or DRM. Save an unlocked copy.");
  if (error !== ERRORS.password) damaged("the PDF's structure is broken");
  if (password) throw new KieError("wrong-password", "the password does not open this PDF.");
  throw new KieError(
    "password-needed",
    "the PDF is encrypted. Give its password with --password, or the password option.",
  );
}

function openPage(pdfium: Pdfium, document: number, index: number): SourcePage {
  const [width, height] = output(pdfium, Float32Array, 2, (size) =>
    pdfium._FPDF_GetPageSizeByIndexF(document, index, size),
  );
  if (!(width > 0 && height > 0)) damaged(`page ${index + 1} is missing`);
  function withPage<T>(work: (page: number) => T): T {
    const page = pdfium._FPDF_LoadPage(document, index) || damaged(`page ${index + 1} can't be loaded`);
    try {
      return work(page);
    } finally {
      pdfium._FPDF_ClosePage(page);
    }
  }
  let flattened = false;
  /** Makes filled-in form fields and stamps part of the page, so that they are drawn and their text is found. */
  function withFlatPage<T>(work: (page: number) => T): T {
    if (!flattened) withPage((page) => pdfium._FPDFPage_GetAnnotCount(page) > 0 && pdfium._FPDFPage_Flatten(page, 0));
    flattened = true;
    return withPage(work);
  }
  return {
    width,
    height,
    text: () => withFlatPage((page) => pageText(pdfium, page, { width, height })),
    async render(longestSide, colour) {
      const [across, down] = [width, height].map((side) =>
        Math.max(1, Math.round((side * longestSide) / Math.max(width, height))),
      );
      return withFlatPage((page) => draw(pdfium, page, across, down, colour === "grey" ? 1 : 3));
    },
  };
}

function draw(pdfium: Pdfium, page: number, width: number, height: number, channels: 1 | 3): PageImage {
  const size = width * height * channels;
  const pixels = pdfium.wasmExports.malloc(size);
  pdfium.HEAPU8.fill(255, pixels, pixels + size);
  const bitmap = pdfium._FPDFBitmap_CreateEx(
    width,
    height,
    channels === 1 ? BITMAPS.grey : BITMAPS.colour,
    pixels,
    width * channels,
  );
  pdfium._FPDF_RenderPageBitmap(
    bitmap,
    page,
    0,
    0,
    width,
    height,
    0,
    DRAW_ANNOTATIONS | (channels === 1 ? 0 : RGB_ORDER),
  );
  const data = pdfium.HEAPU8.slice(pixels, pixels + size);
  pdfium._FPDFBitmap_Destroy(bitmap);
  pdfium.wasmExports.free(pixels);
  return { width, height, channels, data };
}
