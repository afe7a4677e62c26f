import { PRESETS } from "@kie/ngram-classifier";
import { tinyTagger } from "../../feature-tagger/test/tiny.ts";
import { tinyLayout } from "../../layout-tagger/test/tiny.ts";
import { tinySettings, tokenizer } from "../../vibertgrid/test/tiny.ts";
import { METHOD_TABLE, METHODS } from "../src/method-names.ts";

export { METHODS };

const trainings = await Promise.all(METHODS.map((method) => METHOD_TABLE[method].training()));

const tinyClassifier = (preset) => ({
  ...PRESETS[preset].settings,
  characters: { length: 8, embedding: 4, filters: 12 },
  lstm: { words: 2, units: 4 },
  hidden: [32, 32],
});

export function tinySettingsOf(method, preset = "quick") {
  if (method === "ngram-classifier") return tinyClassifier(preset);
  if (method === "layout-tagger") return tinyLayout(preset);
  return method === "feature-tagger" ? tinyTagger(preset) : tinySettings(preset);
}

export const tinyModel = (method, preset, fields, pages) =>
  trainings[METHODS.indexOf(method)].create(
    { method, settings: tinySettingsOf(method, preset), tokenizer, fields },
    pages,
  );
