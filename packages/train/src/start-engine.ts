import { KieError } from "@kie/document";
import type { Engine } from "@kie/nn";
import { BACKENDS, DEVICES } from "./method-names.ts";

export type { Engine };

const PRECISIONS = ["mixed", "float32"] as const;

export interface EngineOptions {
  /** By default `KIE_BACKEND`, or else the fastest that can be set up. */
  backend?: (typeof BACKENDS)[number];
  /** By default `KIE_DEVICE`, or else the GPU if there is one. */
  device?: (typeof DEVICES)[number];
  /** `mixed` lets large products use bfloat16 on a processor that has it, and TF32 on a GPU. By default `KIE_PRECISION`, or else `mixed`. */
  precision?: (typeof PRECISIONS)[number];
  log?: (message: string) => void;
}

async function startTensorFlow({ device, log }: EngineOptions): Promise<Engine> {
  if (device === "cpu") process.env.CUDA_VISIBLE_DEVICES = "-1";
  const engine = await (await import("@kie/backend-tensorflow")).useTensorFlow(log);
  if (device === "cuda" && engine.device !== "gpu") throw new KieError("no-gpu", "TensorFlow found no GPU.");
  return engine;
}

const ENGINES = {
  torch: {
    name: "PyTorch",
    start: async ({ device, precision, log }: EngineOptions): Promise<Engine> => {
      const rounds = precision !== "float32";
      return (await import("@kie/backend-torch")).useTorch({ device, mixed: rounds, tf32: rounds, log });
    },
  },
  tensorflow: { name: "TensorFlow", start: startTensorFlow },
};

function fromEnvironment<Choice extends string>(variable: string, choices: readonly Choice[]): Choice | undefined {
  const value = process.env[variable];
  if (!value || choices.includes(value as Choice)) return (value || undefined) as Choice | undefined;
  throw new KieError("bad-option", `${variable} is "${value}", but it must be ${choices.join(" or ")}.`);
}

/** Makes a native backend the active one, and logs which. */
export async function startEngine(options: EngineOptions = {}): Promise<Engine> {
  const {
    backend = fromEnvironment("KIE_BACKEND", BACKENDS),
    device = fromEnvironment("KIE_DEVICE", DEVICES),
    precision = fromEnvironment("KIE_PRECISION", PRECISIONS),
    log,
  } = options;
  const { name, start } = ENGINES[backend ?? "torch"];
  try {
    const engine = await start({ device, precision, log });
    log?.(`${name} ${engine.version}, on the ${engine.device.toUpperCase()}.`);
    return engine;
  } catch (error) {
    if (backend || (error as KieError).code !== "setup-failed") throw error;
    log?.(`${(error as KieError).message} Trying TensorFlow, which is slower.`);
    return startEngine({ backend: "tensorflow", device, log });
  }
}
