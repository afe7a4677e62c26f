import { cpus } from "node:os";
import { KieError } from "@kie/document";
import { type Engine, registerFusedOps } from "@kie/nn";
import * as tf from "@tensorflow/tfjs";
import { type Device, TorchBackend } from "./backend.ts";
import { binding, loadBinding } from "./binding.ts";
import { keepFewKernels, useOneDnnFrom } from "./choose-blas.ts";
import { registerOneStep } from "./fused/as-one-step.ts";
import { fusedKernels } from "./fused/index.ts";
import { registerKernels } from "./kernels/index.ts";
import { useBfloat16From } from "./mixed-precision.ts";
import { setUpTorch } from "./set-up.ts";

const BACKENDS: Record<Device, string> = { cpu: "torch", cuda: "torch-cuda" };

export interface TorchOptions {
  /** By default the GPU, if there is one. */
  device?: Device;
  /** Whether the GPU may round the factors of its products to 10 bits, which is several times faster. Default true. */
  tf32?: boolean;
  /** Whether a processor that has bfloat16 uses it for large dense layers. Weights and updates stay float32. Default true. */
  mixed?: boolean;
  /** Hears of a download or a compilation. */
  log?: (message: string) => void;
}

let loaded: Promise<{ version: string; hasCuda: boolean; obstacle?: string }> | undefined;

/** Makes libtorch the active backend, setting it up first if need be. It throws rather than fall back. */
export async function useTorch({ device: asked, tf32 = true, mixed = true, log }: TorchOptions = {}): Promise<Engine> {
  loaded ??= setUpTorch(log).then(({ binding: path, ...rest }) => ({
    ...rest,
    hasCuda: loadBinding(path) && !rest.obstacle,
  }));
  const { version, hasCuda, obstacle } = await loaded.catch((error) => {
    loaded = undefined;
    throw error;
  });
  const device = asked ?? (hasCuda ? "cuda" : "cpu");
  if (device === "cuda" && !hasCuda) {
    throw new KieError(
      "no-gpu",
      obstacle ?? `PyTorch ${version} found no GPU. It needs an NVIDIA driver that suits its CUDA.`,
    );
  }
  if (obstacle && !asked) log?.(obstacle);
  const name = BACKENDS[device];
  if (!tf.findBackendFactory(name)) {
    tf.registerBackend(name, () => new TorchBackend(device));
    registerKernels(name);
    registerOneStep(name);
    registerFusedOps(name, fusedKernels(device));
    if (device === "cpu" && cpus()[0]?.model.includes("AMD") && binding.hasAvx512()) useOneDnnFrom();
  }
  if (device === "cuda") binding.allowTf32(tf32);
  const isMixed = mixed && device === "cpu" && binding.hasBf16() === 1;
  if (isMixed) keepFewKernels();
  useBfloat16From(isMixed ? undefined : Number.POSITIVE_INFINITY);
  await tf.setBackend(name);
  return { version, device: device === "cuda" ? "gpu" : "cpu" };
}
