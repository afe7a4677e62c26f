import { z } from "zod";

const count = z.int().positive();

/** The part of a Hugging Face `config.json` that describes the encoder. */
export const encoderConfigShape = z.object({
  model_type: z.enum(["bert", "roberta", "xlm-roberta", "camembert"]).default("bert"),
  vocab_size: count,
  hidden_size: count,
  num_hidden_layers: count,
  num_attention_heads: count,
  intermediate_size: count,
  max_position_embeddings: count.default(512),
  type_vocab_size: count.default(2),
  pad_token_id: z.int().nonnegative().default(0),
  layer_norm_eps: z.number().positive().default(1e-12),
  hidden_dropout_prob: z.number().default(0.1),
  attention_probs_dropout_prob: z.number().default(0.1),
  hidden_act: z.literal("gelu").default("gelu"),
  position_embedding_type: z.literal("absolute").default("absolute"),
});

export type EncoderConfig = z.infer<typeof encoderConfigShape>;

/** The RoBERTa family counts positions from just after its padding id. */
export function firstPosition(config: Pick<EncoderConfig, "model_type" | "pad_token_id">): number {
  return config.model_type === "bert" ? 0 : config.pad_token_id + 1;
}
