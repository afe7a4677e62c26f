import * as tf from "@tensorflow/tfjs";
import type { FusedOps } from "./fused-ops.ts";
import { portable } from "./portable.ts";

const byBackend = new Map<string, FusedOps>();

/** Gives a backend faster kernels. Those left out keep their portable definitions. */
export function registerFusedOps(backend: string, kernels: Partial<FusedOps>): void {
  byBackend.set(backend, { ...portable, ...kernels });
}

/** The fused operations of the active backend. */
export function fused(): FusedOps {
  return byBackend.get(tf.getBackend()) ?? portable;
}
