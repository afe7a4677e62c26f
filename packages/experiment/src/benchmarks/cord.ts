import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Example, Groups } from "@kie/datasets";
import { type Group, memberName } from "@kie/document";
import { findFiles } from "../rebuild/sources/find-files.ts";
import type { Benchmark } from "./benchmark.ts";
import { type CordReceipt, cordPage } from "./cord-receipt.ts";

/** Each label is a group whose records have only this member. */
const MEMBER = "text";

/** In a field's name, a dot would stand for a group's member. */
const groupName = (label: string): string => label.replaceAll(".", "-");

async function readExample(file: string): Promise<Example> {
  const receipt: CordReceipt = JSON.parse(await readFile(file, "utf8"));
  const characters = new Map(receipt.document.flatMap(({ words }) => words.map(({ id, text }) => [id, text])));
  const groups: Groups = {};
  for (const { label, word_idx } of receipt.label_entities) {
    groups[groupName(label)] ??= [];
    groups[groupName(label)].push({ [MEMBER]: word_idx.map((id) => characters.get(id)).join("") });
  }
  const page = cordPage(receipt, false);
  const words = page.words.map((word) => ({ ...word, label: word.label && memberName(groupName(word.label), MEMBER) }));
  const load = async () => ({ pages: [{ ...page, words }] });
  return { id: basename(file, ".json"), file, fields: {}, groups, exact: true, load };
}

/** CORD-r (Zhang et al.): its training and its test receipts, with all of its labels. */
export const cord: Benchmark = {
  async open(folder) {
    const split = async (name: string): Promise<Example[]> =>
      Promise.all((await findFiles(folder, new RegExp(`CORD-r.jsons.${name}_\\d+\\.json$`))).map(readExample));
    const [train, test] = [await split("train"), await split("test")];
    const names = [...new Set(train.flatMap(({ groups = {} }) => Object.keys(groups)))].sort();
    const group: Group = { fields: { [MEMBER]: { type: "text" } } };
    return { schema: { fields: {}, groups: Object.fromEntries(names.map((name) => [name, group])) }, train, test };
  },
  keyOf: ({ text }) => text.replace(/\s/g, ""),
};
