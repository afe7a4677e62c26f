import type { Word } from "@kie/document";
import type { Run } from "./closest-matches.ts";

/** The runs of at most `longest` words that `suits` accepts, that hold no shorter such run and don't overlap. */
export function shortestRuns(words: Word[], longest: number, suits: (run: Word[]) => boolean): Run[] {
  const runs: Run[] = [];
  for (let end = 1; end <= words.length; end++) {
    const earliest = Math.max(end - longest, runs.at(-1)?.end ?? 0);
    let start = end - 1;
    while (start >= earliest && !suits(words.slice(start, end))) start--;
    if (start >= earliest) runs.push({ start, end });
  }
  return runs;
}
