import { readFile } from "node:fs/promises";
import { KieError, naming, systemReason } from "@kie/document";

async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    throw new KieError("unreadable-file", `${path}: the file can't be read (${systemReason(cause)}). Check its path.`, {
      cause,
    });
  });
  return new TextDecoder().decode(bytes);
}

/** Parses a UTF-8 file, naming it in any error. */
export async function parseFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  const text = await readText(path);
  return naming(path, () => parse(text));
}

/** Parses each line that isn't blank, naming the file and the line in any error. */
export async function parseLines<T>(path: string, parse: (line: string, number: number) => T): Promise<T[]> {
  const lines = (await readText(path)).split(/\r\n|\r|\n/);
  return lines.flatMap((line, i) => (line.trim() ? [naming(`${path}, line ${i + 1}`, () => parse(line, i + 1))] : []));
}
