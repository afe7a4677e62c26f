import type { Box } from "@kie/document";
import { DomUtils } from "htmlparser2";
import { cornersOf, type FoundWord } from "../found-page.ts";
import { type Element, parseMarkup } from "./markup.ts";
import { type FoundDocument, numberIn } from "./words-format.ts";

function classed(pattern: RegExp, within: Element[]): Element[] {
  return DomUtils.findAll(({ attribs }) => pattern.test(attribs.class ?? ""), within);
}

function property({ attribs }: Element, name: string): string[] | undefined {
  return attribs.title
    ?.split(";")
    .map((part) => part.trim().split(/\s+/))
    .find(([key]) => key === name)
    ?.slice(1);
}

function boxOf(element: Element): Box {
  const edge = (index: number): number =>
    numberIn(property(element, "bbox")?.[index], `the bbox of an ${element.attribs.class}`);
  return [edge(0), edge(1), edge(2), edge(3)];
}

function toWord(element: Element, text: string): FoundWord {
  const [percent] = property(element, "x_wconf") ?? [];
  // hOCR's angles run anticlockwise, and belong to the line.
  const [degrees] = [element, element.parent as Element].flatMap((node) => property(node, "textangle") ?? []);
  const corners = cornersOf(boxOf(element), -Math.round(Number(degrees ?? 0) / 90) & 3);
  return { text, corners, confidence: percent ? numberIn(percent, "x_wconf") / 100 : undefined };
}

/** hOCR with a box for each word or, failing that, for each line. */
export function parseHocr(text: string): FoundDocument {
  return {
    pages: classed(/\bocr_page\b/, parseMarkup(text, "html")).map((page) => {
      const [, , width, height] = property(page, "bbox") ? boxOf(page) : [];
      const words = classed(/\bocrx?_word\b/, [page]).map((word) => {
        const characters = classed(/\bocrx_cinfo\b/, [word]);
        return toWord(word, DomUtils.textContent(characters.length > 0 ? characters : word));
      });
      return {
        size: width && height ? { width, height } : undefined,
        words:
          words.length > 0
            ? words
            : classed(/\bocrx?_line\b/, [page]).map((line) => toWord(line, DomUtils.textContent(line))),
      };
    }),
  };
}
