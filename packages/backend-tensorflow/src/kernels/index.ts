import type { FusedOps } from "@kie/nn";
import { gelu, relu } from "./activations.ts";
import { adamW } from "./adam-w.ts";
import { attention } from "./attention.ts";
import { dense } from "./dense.ts";
import { lstm } from "./lstm.ts";
import { batchNorm, layerNorm } from "./norms.ts";
import { scatterRows, sparseMatMul } from "./sparse.ts";
import { uniform } from "./uniform.ts";

export const kernels: Partial<FusedOps> = {
  adamW,
  attention,
  batchNorm,
  dense,
  gelu,
  layerNorm,
  lstm,
  relu,
  scatterRows,
  sparseMatMul,
  uniform,
};
