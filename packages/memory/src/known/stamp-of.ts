import { statSync } from "node:fs";

/** A text that changes when a file is written, or when a folder gains or loses one. It is empty if there is none. */
export function stampOf(path: string): string {
  try {
    const { size, mtimeMs } = statSync(path);
    return `${size} ${mtimeMs}`;
  } catch {
    return "";
  }
}
