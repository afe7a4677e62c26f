/** Whether a reading fits something that was observed. */
export type Clue<T> = (reading: T) => boolean;

/**
 * Narrows readings down to one value by one kind of evidence after another. A clue that fits no reading says nothing.
 * Clues of one kind that contradict each other end the search, since weaker evidence can't decide between them.
 */
export function narrow<T extends { value: string }>(readings: T[], evidence: (() => Clue<T>[])[]): T[] {
  let left = readings;
  for (const gather of evidence) {
    if (left.every(({ value }) => value === left[0].value)) break;
    const clues = gather().filter((clue) => left.some(clue));
    const kept = left.filter((reading) => clues.every((clue) => clue(reading)));
    if (kept.length === 0) break;
    left = kept;
  }
  return left;
}
