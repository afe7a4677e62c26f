import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Example } from "@kie/datasets";
import { formatWordsJson, WORDS_JSON } from "@kie/document";
import type { Reader } from "@kie/read";
import { writeFile } from "atomically";

/** The example as our own OCR reads its image. The words are kept in `cache`, so each image is read once. */
export function throughOcr({ id, file, fields }: Example, reader: Reader, cache: string): Example {
  const words = join(cache, id + WORDS_JSON);
  return {
    id: `${id} (OCR)`,
    file,
    fields,
    async load() {
      if (!existsSync(words)) await writeFile(words, formatWordsJson(await reader.read(file, { wordsBeside: false })));
      return reader.read(file, { words });
    },
  };
}
