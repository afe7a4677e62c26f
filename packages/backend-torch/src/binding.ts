import { createRequire } from "node:module";

/** A libtorch tensor's place in the addon's table. */
export type Handle = number;

/** What `native/binding.cc` exports. Where a call gives tensors, it returns how much of `results` describes them. */
interface Binding {
  /** @returns 1 if there is a CUDA device */
  start(results: Float64Array): number;
  allowTf32(allow: boolean): void;
  allowBf16(allow: boolean): void;
  hasAvx512(): number;
  hasBf16(): number;
  find(name: string, overload: string): number;
  run(operator: number, args: unknown[]): number;
  record(on: boolean, leaves: Handle[]): void;
  grad(outputs: Handle[], upstream: Handle[], leaves: Handle[]): number;
  release(tensor: Handle): void;
  write(tensor: Handle, bytes: Uint8Array): void;
  read(tensor: Handle, bytes: Uint8Array): void;
  seed(device: string, seed: number): void;
  /** How many tensors share its memory. */
  owners(tensor: Handle): number;
  sameStrides(a: Handle, b: Handle): number;
}

/** libtorch's codes for types and memory formats. */
export const TYPES = { int16: 2, int32: 3, int64: 4, float32: 6, bool: 11, bfloat16: 15 } as const;
export const FORMATS = { contiguous: 0, channelsLast: 2 } as const;

/** For each tensor in turn: -1 if it is undefined, or else its handle, type, rank and sizes. */
export const results = new Float64Array(1 << 16);

export let binding: Binding;

/** @returns whether there is a CUDA device */
export function loadBinding(path: string): boolean {
  // OpenMP's threads spin for milliseconds after each operation by default, which ruins two programs on the same cores.
  process.env.GOMP_SPINCOUNT ??= "10000";
  binding = createRequire(import.meta.url)(path);
  return binding.start(results) === 1;
}

const operators = new Map<string, number>();

/** Runs an operator, such as `add.Tensor`, on handles. Arguments that are left off the end take their defaults. */
export function runOperator(name: string, args: unknown[]): number {
  let operator = operators.get(name);
  if (operator === undefined) {
    const [base, overload = ""] = name.split(".");
    operator = binding.find(base, overload);
    operators.set(name, operator);
  }
  return binding.run(operator, args);
}
