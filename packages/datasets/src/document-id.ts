import { win32 } from "node:path";

export const WORDS_JSON = ".words.json";

/** `a` for `scans/a.jpg`, `scans\a.jpg` and `a.words.json`. */
export function documentId(path: string): string {
  return win32.basename(path).replace(/\.words\.json$|\.[a-z][a-z\d]{1,4}$/i, "");
}
