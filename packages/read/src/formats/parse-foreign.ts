import { parseAlto } from "./alto.ts";
import { parseAzure } from "./azure.ts";
import { parseDoctr } from "./doctr.ts";
import { parseGoogleDocumentAi } from "./google-document-ai.ts";
import { parseGoogleVision } from "./google-vision.ts";
import { parseHocr } from "./hocr.ts";
import { parseTesseractTsv, TSV_HEADER } from "./tesseract-tsv.ts";
import { parseTextract } from "./textract.ts";
import type { FoundDocument } from "./words-format.ts";

function has(value: unknown, ...keys: string[]): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && keys.some((key) => key in value);
}

/** Another engine's JSON, known by its keys. Undefined if it is none of theirs. */
export function parseForeignJson(json: unknown): FoundDocument | undefined {
  if (has([json].flat()[0], "Blocks", "ExpenseDocuments", "JobStatus")) return parseTextract(json);
  if (has(json, "responses", "fullTextAnnotation", "textAnnotations")) return parseGoogleVision(json);
  if (has(json, "analyzeResult", "readResult", "readResults", "modelId", "createdDateTime")) return parseAzure(json);
  if (!has(json, "pages", "document")) return undefined;
  const [page] = [json.pages].flat();
  if (has(page, "dimensions")) return parseDoctr(json);
  return has(json.document, "pages") || has(page, "pageNumber", "tokens") ? parseGoogleDocumentAi(json) : undefined;
}

/** Another engine's markup or table. Undefined if it is none of theirs. */
export function parseForeignText(text: string): FoundDocument | undefined {
  if (/<([\w-]+:)?alto[\s>]/.test(text)) return parseAlto(text);
  if (/^\s*</.test(text) && text.includes("ocr_page")) return parseHocr(text);
  return TSV_HEADER.test(text.slice(0, 4096)) ? parseTesseractTsv(text) : undefined;
}
