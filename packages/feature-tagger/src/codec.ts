import { createWordTokenizer, type TokenizerFiles, type WordTokenizer } from "@kie/bertgrid/encode";
import type { Codec } from "@kie/document";
import { decodeSpans, readSettings, type TagSet, tagSet } from "@kie/tagging/codec";
import { encodePages } from "./encode.ts";
import { type Settings, settingsShape } from "./settings.ts";

/** A model as its folder describes it. */
export interface Description {
  settings: unknown;
  fields: readonly string[];
  tokenizer: TokenizerFiles;
}

/** A description that has been checked. */
export interface Design {
  settings: Settings;
  tags: TagSet;
  tokenizer: WordTokenizer;
}

export function readDesign({ settings, fields, tokenizer }: Description): Design {
  const checked = readSettings(settingsShape, settings);
  return {
    settings: checked,
    tags: tagSet(checked.tags, fields),
    tokenizer: createWordTokenizer(tokenizer, { turkishCase: true }),
  };
}

export function codecOf(design: Design): Codec {
  return {
    encode: ({ pages }) => encodePages(pages, design),
    decode: (outputs, document) => decodeSpans(outputs, document, design.tags),
  };
}

/** `encode` and `decode` alone. This module loads no TensorFlow.js. */
export function createCodec(description: Description): Codec {
  return codecOf(readDesign(description));
}
