import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Word } from "@kie/document";
import { cordPage } from "../../benchmarks/cord-receipt.ts";
import { findFiles } from "./find-files.ts";
import type { Source } from "./source.ts";

/** An amount's label also covers its caption, which no field of ours does. */
const isCaption = ({ label = "", text }: Word): boolean => /^(sub_)?total\./.test(label) && !/\d[.,\d]*\W?$/.test(text);

/** CORD-r's training receipts, with the dataset's own labels on the words. Shops, dates and times are blurred out. */
export const cord: Source = async (folder) =>
  (await findFiles(folder, /CORD-r.jsons.train_\d+\.json$/)).map((file) => ({
    id: basename(file),
    file,
    fields: {},
    exact: true,
    unlabelled: ["currency"],
    async load() {
      const page = cordPage(JSON.parse(await readFile(file, "utf8")));
      return {
        pages: [{ ...page, words: page.words.map((word) => (isCaption(word) ? { ...word, label: undefined } : word)) }],
      };
    },
  }));
