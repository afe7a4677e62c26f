import type { Engine } from "@kie/backend-tensorflow";

/** Starts native TensorFlow, and says which one. It loads late, since only some commands need it. */
export async function startEngine(): Promise<Engine> {
  const { useTensorFlow } = await import("@kie/backend-tensorflow");
  const engine = await useTensorFlow(console.error);
  console.error(`TensorFlow ${engine.version}, on the ${engine.device.toUpperCase()}.`);
  return engine;
}
