import type { Labels } from "@kie/datasets";
import { type Document, spanFields } from "@kie/document";
import { readSheets } from "../page/read-sheets.ts";
import type { Sheet } from "../page/sheet.ts";
import type { View } from "../page/view.ts";
import { checkSeeds, Random } from "../random.ts";
import { compose } from "./compose.ts";
import { habitsOf } from "./habits.ts";
import { fieldsOn, labelsOf, withAllLabels } from "./labels.ts";
import { invoiceSchema } from "./schema.ts";

export interface InvoiceOptions {
  seed: number;
  index: number;
  /** Invoices with the same seed and layout come from one supplier. By default each has its own. */
  layout?: number;
  /** Exact words, as a PDF's text gives them, and never OCR's. */
  clean?: boolean;
}

export interface Invoice {
  /** Labelled words, with no images. */
  document: Document;
  /** Typed values, whatever the words' OCR errors. */
  fields: Labels;
  groups: Record<string, Labels[]>;
  /** The fields and group members that have a value but no labelled word. */
  unprinted: string[];
  language: string;
  /** Whether the words are as OCR reads a scan. */
  scanned: boolean;
}

/** An invoice with all that is needed to draw it. */
export function layOutInvoice({ seed, index, layout = index, clean }: InvoiceOptions): {
  invoice: Invoice;
  sheets: Sheet[];
  views: View[];
  random: Random;
} {
  checkSeeds({ seed, index, layout });
  const random = new Random(seed, index, 1);
  const composed = compose(habitsOf([seed, layout, 2]), random);
  const { desk, scale } = composed;
  const sheets = withAllLabels(composed);
  const { fields, groups } = labelsOf({ ...composed, sheets });
  const { pages, views, scanned } = readSheets(sheets, { scale, clean, isOld: desk.isOld }, random);

  const labelled = new Set(pages.flatMap(({ words }) => words.flatMap(fieldsOn)));
  const hasValue = (name: string): boolean => {
    const [group, member] = name.split(".");
    return member ? groups[group].some((record) => record[member] !== null) : fields[name] !== null;
  };
  const unprinted = Object.keys(spanFields(invoiceSchema)).filter((name) => !labelled.has(name) && hasValue(name));
  return {
    invoice: { document: { pages }, fields, groups, unprinted, language: desk.language, scanned },
    sheets,
    views,
    random,
  };
}

/** One made-up invoice or related document, which depends on the options alone. */
export function generateInvoice(options: InvoiceOptions): Invoice {
  return layOutInvoice(options).invoice;
}
