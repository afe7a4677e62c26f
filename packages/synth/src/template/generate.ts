import { join } from "node:path";
import type { Labels } from "@kie/datasets";
import { type Document, KieError } from "@kie/document";
import { captureWords } from "../page/capture.ts";
import { loseSpaces } from "../page/lose-spaces.ts";
import { readSheets } from "../page/read-sheets.ts";
import type { View } from "../page/view.ts";
import { checkSeeds, Random } from "../random.ts";
import { relabel } from "../receipt/relabel.ts";
import { withPicture } from "../receipt/rough-receipt.ts";
import { roughen } from "../receipt/roughen.ts";
import { type Composed, compose } from "./compose.ts";
import { libraryAt, SHIPPED_TEMPLATES } from "./library.ts";
import type { Genre, Template } from "./template.ts";

export interface TemplateOptions {
  seed: number;
  index: number;
  /** Exact words, as a PDF's text gives them, and never OCR's. */
  clean?: boolean;
  /** Whether a receipt's page has an image, which takes most of the time. */
  pictured?: boolean;
  /** A folder of your own templates, with `invoices/LANGUAGE` or `receipts/LANGUAGE` in it. */
  templates?: string;
}

export interface TemplateDocument {
  document: Document;
  /** Typed values. `null` means absent. */
  fields: Labels;
  groups: Record<string, Labels[]>;
  /** `due`, `paid` or `collected`, as an invoice was drawn. It is no label, since its page may not say. */
  status: string;
  /** The template's name. */
  template: string;
  language: string;
  /** Whether the words are OCR's. */
  scanned: boolean;
}

export type Drawn = Composed & { template: Template; random: Random };

/** The share of OCR's readings that lose spaces. */
const CRAMPED_SHARE = 0.22;

/** Draws a template, and sets one document from it. */
export function drawTemplate(genre: Genre, { seed, index, templates = SHIPPED_TEMPLATES }: TemplateOptions): Drawn {
  checkSeeds({ seed, index });
  const random = new Random(seed, index, 3);
  const library = libraryAt(join(templates, genre));
  const { template } = random.pickBy(library, ({ weight }) => weight);
  // A formula that passed the check may still divide by zero once in a long run.
  for (let attempt = 1; ; attempt++) {
    try {
      return { ...compose(template, library, random), template, random };
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      if (attempt === 3) throw new KieError("bad-option", `${template.file}, "${template.name}": ${error.message}`);
    }
  }
}

/** The words of a PDF or a scan. */
export function asScan(drawn: Drawn, clean?: boolean): TemplateDocument & { views: View[] } {
  const { sheets, look, fields, groups, status, template, random } = drawn;
  const { pages, views, scanned } = readSheets(sheets, { scale: look.scale, clean }, random);
  const isCramped = scanned && random.chance(CRAMPED_SHARE);
  const document = { pages: isCramped ? pages.map((page) => loseSpaces(page, random)) : pages };
  return { document, fields, groups, status, template: template.name, language: template.language, scanned, views };
}

/** The words of a poor phone photo, with labels of what they still say. */
async function asPhoto(drawn: Drawn, pictured?: boolean): Promise<TemplateDocument> {
  const { sheets, groups, status, template, random } = drawn;
  const read = pictured ? await withPicture(sheets[0], random) : captureWords(sheets[0], random);
  const page = roughen(random.chance(CRAMPED_SHARE) ? loseSpaces(read, random) : read, random);
  const { words, fields } = relabel(page.words, drawn.fields);
  const document = { pages: [{ ...page, words }] };
  return { document, fields, groups, status, template: template.name, language: template.language, scanned: true };
}

/** One invoice or receipt from a template, which depends on the options and the templates alone. */
export async function generateFromTemplate(genre: Genre, options: TemplateOptions): Promise<TemplateDocument> {
  const drawn = drawTemplate(genre, options);
  const isPhoto = genre === "receipts" && !options.clean;
  if (isPhoto && (drawn.look.isRoll || drawn.random.chance(0.5))) return asPhoto(drawn, options.pictured);
  const { views, ...generated } = asScan(drawn, options.clean);
  return generated;
}
