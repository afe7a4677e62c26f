import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { KieError, memoized } from "@kie/document";
import { readTemplates } from "./read-templates.ts";
import { sum } from "./sale.ts";
import type { Template } from "./template.ts";

export const SHIPPED_TEMPLATES = fileURLToPath(new URL("../../templates", import.meta.url));

const LANGUAGE_WEIGHTS: Record<string, number> = { en: 26, de: 13, fr: 12, it: 8, es: 8, pt: 7, pl: 7, cs: 6, nl: 5 };
const OTHER_LANGUAGE_WEIGHT = 1.5;
/** Times the average template's chance. */
const HIGHEST_WEIGHT = 3;

/** The text files in a folder and below it, in an order that is the same everywhere. */
export const templateFiles = (folder: string): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => join(folder, name));

/** Each language's share is parted among its templates, but none gets so much that it could be learnt by heart. */
export function weightsOf(languages: string[]): number[] {
  const count = memoized((language: string) => languages.filter((other) => other === language).length);
  let weights = languages.map((language) => (LANGUAGE_WEIGHTS[language] ?? OTHER_LANGUAGE_WEIGHT) / count(language));
  for (let round = 0; round < 20; round++) {
    const average = sum(weights) / weights.length;
    weights = weights.map((weight) => Math.min(weight / average, HIGHEST_WEIGHT));
  }
  return weights;
}

/** A genre's templates, each with its weight. */
export const libraryAt = memoized((folder: string): { template: Template; weight: number }[] => {
  const templates = (existsSync(folder) ? templateFiles(folder) : []).flatMap((file) => readTemplates(file).templates);
  if (templates.length === 0) throw new KieError("bad-option", `${folder} holds no templates of ${basename(folder)}.`);
  const weights = weightsOf(templates.map(({ language }) => language));
  return templates.map((template, index) => ({ template, weight: weights[index] }));
});
