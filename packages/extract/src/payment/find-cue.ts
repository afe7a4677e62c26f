import { type Document, groupLines, isUnbroken, type Word } from "@kie/document";

const textOf = (line: Word[]) =>
  line.map((word, at) => (at === 0 ? "" : isUnbroken([line[at - 1], word]) ? " " : "\t") + word.text).join("");

/** A pattern's first match in a line of the document, where a gap between columns is a tab. */
export function findCue({ pages }: Document, cue: string): string | undefined {
  const pattern = new RegExp(cue, "i");
  for (const { words } of pages) {
    for (const line of groupLines(words)) {
      const match = pattern.exec(textOf(line));
      if (match) return match[0].replaceAll("\t", " ").trim();
    }
  }
  return undefined;
}
