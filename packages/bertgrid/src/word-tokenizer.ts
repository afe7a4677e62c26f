import { Tokenizer } from "@huggingface/tokenizers";
import { KieError } from "@kie/document";

/** The contents of `tokenizer.json` and `tokenizer_config.json`. */
export interface TokenizerFiles {
  json: object;
  config: object;
}

export interface WordTokenizer {
  /** The ids that open and close a window: `[CLS]` and `[SEP]`, or their like. */
  open: number;
  close: number;
  /** Stands in for a word that can't be read. */
  unknown: number;
  /** At least one id. */
  tokenize(word: string): number[];
}

export function createWordTokenizer({ json, config }: TokenizerFiles): WordTokenizer {
  const tokenizer = new Tokenizer(json, config);
  const frame = tokenizer.encode("").ids;
  if (frame.length !== 2) {
    throw new KieError("bad-tokenizer", "The tokenizer must put one special token before a text and one after it.");
  }
  const [open, close] = frame;
  const unknown = tokenizer.token_to_id("[UNK]") ?? tokenizer.token_to_id("<unk>") ?? close;
  return {
    open,
    close,
    unknown,
    tokenize(word) {
      // Byte-level vocabularies tell the start of a word by the space before it. The others ignore that space.
      const { ids } = tokenizer.encode(` ${word}`, { add_special_tokens: false });
      return ids.length > 0 ? ids : [unknown];
    },
  };
}
