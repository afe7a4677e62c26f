import type { Codec } from "@kie/document";
import { type Description, decodeSpans, readSettings, type TagSet, tagSet } from "@kie/tagging/codec";
import { encodePages } from "./encode.ts";
import { type Settings, settingsShape } from "./settings.ts";

/** A description that has been checked. */
export interface Design {
  settings: Settings;
  tags: TagSet;
}

export function readDesign({ settings, fields }: Description): Design {
  return { settings: readSettings(settingsShape, settings), tags: tagSet("separate", fields) };
}

export function codecOf({ settings, tags }: Design): Codec {
  return {
    encode: ({ pages }) => encodePages(pages, settings),
    decode: (outputs, document) => decodeSpans(outputs, document, tags),
  };
}

/** `encode` and `decode` alone. This module loads no TensorFlow.js. */
export function createCodec(description: Description): Codec {
  return codecOf(readDesign(description));
}
