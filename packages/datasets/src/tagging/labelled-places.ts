import { type Field, fold, isReadable, type Page, pageText, splitLine, typeOf, type Word } from "@kie/document";
import type { Label } from "../dataset.ts";
import { createAligner } from "../values/align-value.ts";
import { closestMatches, LETTER_COST, type Run } from "../values/closest-matches.ts";

export interface LabelledRun extends Run {
  page: number;
}

/** For each word label, the longest runs of words that carry it. */
export function labelledRuns(pages: readonly Page[]): Map<string, LabelledRun[]> {
  const byName = new Map<string, LabelledRun[]>();
  for (const [page, { words }] of pages.entries()) {
    for (const [index, { label, otherLabels = [], begins }] of words.entries()) {
      for (const name of new Set(label === undefined ? otherLabels : [label, ...otherLabels])) {
        const runs = byName.get(name) ?? [];
        const last = runs.at(-1);
        if (last?.page === page && last.end === index && !begins) last.end++;
        else runs.push({ page, start: index, end: index + 1 });
        byName.set(name, runs);
      }
    }
  }
  return byName;
}

/** Word labels can't show where one occurrence ends and the next begins, as in `9.00 9.00`, but the value can. */
export function partRepeats(pages: readonly Page[], run: LabelledRun, field: Field, value?: Label): LabelledRun[] {
  const { page, start, end } = run;
  if (end - start === 1 || value === undefined || value === null) return [run];
  const found = createAligner([{ ...pages[page], words: pages[page].words.slice(start, end) }]).best(value, field);
  const parts = found.flatMap(({ runs }) => runs);
  const covered = parts.reduce((sum, part) => sum + part.end - part.start, 0);
  // The best place alone is found where a logo in capitals stands beside the name.
  if (2 * covered === end - start) {
    const halves = [start, start + covered].map((from) => ({ page, start: from, end: from + covered }));
    const [first, second] = halves.map((half) =>
      fold(pageText({ words: pages[page].words.slice(half.start, half.end) })),
    );
    if (first === second) return halves;
  }
  if (covered < end - start) return [run];
  return parts.map((part) => ({ page, start: start + part.start, end: start + part.end }));
}

const startsLine = ({ box: a }: Word, { box: b }: Word): boolean => b[0] < a[0] || b[1] > (a[1] + 3 * a[3]) / 4;

/** Cuts a run of a group's field at each new line, unless one of the records' values runs on across it. */
export function partRecords(pages: readonly Page[], run: LabelledRun, field: Field, values: Label[]): LabelledRun[] {
  const { page, start, end } = run;
  const { words } = pages[page];
  const lines: LabelledRun[] = [];
  for (let at = start; at < end; at++) {
    if (at === start || startsLine(words[at - 1], words[at])) lines.push({ page, start: at, end: at + 1 });
    else lines[lines.length - 1].end++;
  }
  if (lines.length === 1 || (values.length === 0 && typeOf(field).isProse)) return [run];
  const texts = lines.map(({ start, end }) => pageText({ words: words.slice(start, end) }));
  const parts = [lines[0]];
  for (let line = 1; line < lines.length; line++) {
    if (runsOn(texts[line - 1], texts[line], field, values)) parts[parts.length - 1].end = lines[line].end;
    else parts.push(lines[line]);
  }
  return parts;
}

function runsOn(before: string, after: string, field: Field, values: Label[]): boolean {
  const joined = `${before} ${after}`;
  const { inFigures, isUnit, hasChoices } = typeOf(field);
  if (inFigures || isUnit || hasChoices) {
    // `18 December` and `2020` make one date, but two whole amounts never make one.
    return !isReadable(field.type, before) || !isReadable(field.type, after);
  }
  const bare = (text: Label): string => String(text).replace(/\s/g, "");
  const holds = (text: string): boolean => values.some((value) => bare(value).includes(bare(text)));
  if (holds(joined) || (holds(before) && holds(after))) return holds(joined);
  // The words are misread or spelt otherwise, so what counts is whether they fit one value as well as they fit two.
  const costOf = (text: string): number => {
    const matches = values.flatMap((value) =>
      closestMatches(splitLine(String(value), [0, 0, 1, 1]), text, { budget: (weight) => weight / 2 }),
    );
    return Math.min(...matches.map(({ cost }) => cost));
  };
  const whole = costOf(joined);
  return whole < Infinity && whole < costOf(before) + costOf(after) + LETTER_COST;
}
