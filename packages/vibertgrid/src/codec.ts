import { createWordTokenizer, type TokenizerFiles, type WordTokenizer } from "@kie/bertgrid/encode";
import { type Codec, KieError } from "@kie/document";
import { decodeSpans } from "./decode.ts";
import { encodePages } from "./encode.ts";
import { framePage } from "./frame.ts";
import { METHODS, type Method, type Settings, settingsShape } from "./settings.ts";
import { type TagSet, tagSet } from "./tags.ts";

export { METHODS, PRESET_NAMES } from "./settings.ts";

/** A model as its folder describes it. */
export interface Description {
  method: string;
  settings: unknown;
  fields: readonly string[];
  tokenizer: TokenizerFiles;
}

/** A description that has been checked. */
export interface Design {
  crf: boolean;
  settings: Settings;
  fields: readonly string[];
  tags: TagSet;
  tokenizer: WordTokenizer;
}

export function readDesign({ method, settings, fields, tokenizer }: Description): Design {
  if (!METHODS.includes(method as Method)) {
    throw new KieError("unknown-method", `The method "${method}" is not one of ${METHODS.join(", ")}.`);
  }
  const { data, error } = settingsShape.safeParse(settings);
  if (!data) {
    const [{ path, message }] = error.issues;
    throw new KieError("bad-model", `The model's ${["settings", ...path].join(".")} is wrong: ${message}`);
  }
  const tags = tagSet(data.tags, fields.length);
  return {
    crf: method === "vibertgrid-bilstm-crf",
    settings: data,
    fields,
    tags,
    tokenizer: createWordTokenizer(tokenizer),
  };
}

export function codecOf(design: Design): Codec {
  const { settings, tokenizer } = design;
  return {
    encode({ pages }) {
      const frames = pages.map((page) => framePage(page, settings.image, settings.image.size));
      return encodePages(pages, frames, settings, tokenizer);
    },
    decode: (outputs, document) => decodeSpans(outputs, document, design),
  };
}

/** `encode` and `decode` alone. This module loads no TensorFlow.js. */
export function createCodec(description: Description): Codec {
  return codecOf(readDesign(description));
}
