import type { Document, Page } from "@kie/document";
import { held } from "../inbox/held.ts";
import { type Identity, looseKey } from "../inbox/identity.ts";
import type { Result } from "../result/result.ts";
import { type Cut, cutPages } from "./cut-pages.ts";
import { cutSheet } from "./cut-sheet.ts";
import { pageEvidence } from "./page-evidence.ts";
import { shiftPages } from "./shift-pages.ts";

export interface Part {
  result: Result;
  identity?: Identity;
}

/** A part of a sheet whose total or date is less sure than this may be no document of its own. */
const SURE = 0.7;

/** Makes a part's pages count as the file's do. */
function placed<Own extends Part>(part: Own, first: number, last: number, doubt?: string): Own {
  shiftPages(part.result.fields, first);
  const own: Result = { pages: [first + 1, last + 1], ...part.result };
  return { ...part, result: doubt ? held(own, { code: "split-in-doubt", message: doubt }) : own };
}

const doubtOf = ({ doubts }: Cut): string | undefined =>
  doubts.length > 0
    ? `It is not sure whether a new document starts on page ${doubts.map((index) => index + 1).join(" or ")}.`
    : undefined;

/**
 * Cuts a file into its documents and extracts each. Every page is first extracted alone, for its number and its total.
 *
 * @param extract is given runs of the file's pages, and parts of single ones
 */
export async function extractParts<Own extends Part>(
  document: Document,
  extract: (part: Document) => Promise<Own>,
): Promise<Own[]> {
  const { pages, eInvoice, ...rest } = document;
  if (pages.length === 0) return [await extract(document)];
  const alone = (page: Page) => extract({ ...rest, pages: [page] });
  const singles: Own[] = [];
  for (const page of pages) singles.push(await alone(page));
  const evidence = pages.map((page, index) => pageEvidence(page, singles[index].identity));
  const cuts = cutPages(evidence);

  // The XML is of the document that shows most of its values.
  const stated = Object.values(eInvoice?.fields ?? {}).map(looseKey);
  const shown = cuts.map(
    ({ first, last }) =>
      stated.filter((key) => evidence.slice(first, last + 1).some(({ text }) => text.includes(key))).length,
  );
  const withXml = eInvoice && cuts[shown.indexOf(Math.max(...shown))];

  async function partsOf(cut: Cut): Promise<Own[]> {
    const { first, last } = cut;
    const own = pages.slice(first, last + 1);
    if (cut === withXml) return [placed(await extract({ ...document, pages: own }), first, last, doubtOf(cut))];
    const [sheet, ...more] = [...own.keys()].filter((index) => !evidence[first + index].isBlank);
    const regions = sheet !== undefined && more.length === 0 ? await cutSheet(own[sheet], alone) : [];
    if (regions.length === 0) {
      return [
        placed(first === last ? singles[first] : await extract({ ...rest, pages: own }), first, last, doubtOf(cut)),
      ];
    }
    const page = first + sheet;
    const isSure = regions.every(({ wholeness }) => wholeness >= SURE);
    const doubt = isSure ? undefined : `It is not sure that page ${page + 1} holds ${regions.length} documents.`;
    return regions.map(({ part }) => placed(part, page, page, doubt));
  }

  const parts: Own[] = [];
  for (const cut of cuts) parts.push(...(await partsOf(cut)));
  return parts;
}
