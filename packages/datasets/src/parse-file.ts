import { readFile } from "node:fs/promises";
import { KieError } from "@kie/document";

/** Runs `work`, putting `place` in front of the message of any `KieError` that it throws. */
export function at<T>(place: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof KieError ? new KieError(error.code, `${place}: ${error.message}`, { cause: error }) : error;
  }
}

async function readText(path: string): Promise<string> {
  const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
    throw new KieError("file-unreadable", `${path}: the file can't be read (${cause.code}). Check its path.`, {
      cause,
    });
  });
  return new TextDecoder().decode(bytes);
}

/** Parses a UTF-8 file, naming it in any error. */
export async function parseFile<T>(path: string, parse: (text: string) => T): Promise<T> {
  const text = await readText(path);
  return at(path, () => parse(text));
}

/** Parses each line that isn't blank, naming the file and the line in any error. */
export async function parseLines<T>(path: string, parse: (line: string, number: number) => T): Promise<T[]> {
  const lines = (await readText(path)).split(/\r\n|\r|\n/);
  return lines.flatMap((line, i) => (line.trim() ? [at(`${path}, line ${i + 1}`, () => parse(line, i + 1))] : []));
}
