import { parseAlto } from "./alto.ts";
import { asSent } from "./as-sent.ts";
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

const firstPage = ({ pages }: Record<string, unknown>): unknown => [pages].flat()[0];
const isTextract = (json: unknown): boolean => has(json, "Blocks", "ExpenseDocuments", "JobStatus");

/** How an engine's output is known, and what reads it. The first that fits is used. */
type Formats<Content> = [fits: (content: Content) => boolean, parse: (content: Content) => FoundDocument][];

const JSON_FORMATS: Formats<Record<string, unknown>> = [
  [isTextract, parseTextract],
  [(json) => has(json, "responses", "fullTextAnnotation", "textAnnotations"), parseGoogleVision],
  [(json) => has(json, "analyzeResult", "readResult", "readResults", "modelId", "createdDateTime"), parseAzure],
  [(json) => has(firstPage(json), "dimensions"), parseDoctr],
  [(json) => has(json.document, "pages") || has(firstPage(json), "pageNumber", "tokens"), parseGoogleDocumentAi],
];

const TEXT_FORMATS: Formats<string> = [
  [(text) => /<([\w-]+:)?alto[\s>]/.test(text), parseAlto],
  [(text) => /^\s*</.test(text) && text.includes("ocr_page"), parseHocr],
  [(text) => TSV_HEADER.test(text.slice(0, 4096)), parseTesseractTsv],
];

function parseAs<Content>(formats: Formats<Content>, content: Content): FoundDocument | undefined {
  return formats.find(([fits]) => fits(content))?.[1](content);
}

/** Another engine's JSON, known by its keys. Undefined if it is none of theirs. */
export function parseForeignJson(saved: unknown): FoundDocument | undefined {
  const json = asSent(saved);
  const parseResponse = (response: unknown) => parseAs(JSON_FORMATS, Object(response));
  if (!Array.isArray(json)) return parseResponse(json);
  if (isTextract(json[0])) return parseTextract(json);
  if (has(json[0], "BlockType")) return parseTextract({ Blocks: json });
  // Google's client for Node puts nulls after its response.
  const parts = json.filter((part) => part !== null).map(parseResponse);
  if (parts.length === 0 || !parts.every((part) => part !== undefined)) return undefined;
  return { pages: parts.flatMap(({ pages }) => pages) };
}

/** Another engine's markup or table. Undefined if it is none of theirs. */
export const parseForeignText = (text: string): FoundDocument | undefined => parseAs(TEXT_FORMATS, text);
