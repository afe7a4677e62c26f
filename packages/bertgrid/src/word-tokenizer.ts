import { Tokenizer } from "@huggingface/tokenizers";
import { KieError } from "@kie/document";
import { LRUCache } from "lru-cache";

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

/** Pages repeat their words, so the tokens of this many are remembered. */
const REMEMBERED = 50_000;

/**
 * @param turkishCase Lower case turns `I` into `i`, where Turkish has `ı`. With this, a tokenizer that ignores case
 *   reads `ı` as `i`, so that `ALICI` and `alıcı` are one word.
 */
export function createWordTokenizer({ json, config }: TokenizerFiles, { turkishCase = false } = {}): WordTokenizer {
  const tokenizer = new Tokenizer(json, config);
  const idsOf = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false }).ids;
  const dotsI = turkishCase && String(idsOf("I")) === String(idsOf("i"));
  const known = new LRUCache<string, number[]>({ max: REMEMBERED });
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
      const ids = known.get(word) ?? idsOf(` ${dotsI ? word.replaceAll("ı", "i") : word}`);
      known.set(word, ids);
      return ids.length > 0 ? ids : [unknown];
    },
  };
}
