/** How far a word's ink reaches above and below its baseline, in capital heights. */
export function inkOf(text: string): [above: number, below: number] {
  return [/^[acegmnopqrsuvwxyz.,:-]+$/.test(text) ? 0.75 : 1.02, /[gjpqy,(/@]/.test(text) ? 0.28 : 0.02];
}
