import { binding } from "./binding.ts";

/** oneDNN compiles a kernel for each new shape, in a millisecond. A product of fewer multiplications saves less. */
const LARGE = 5e7;

let least = Number.POSITIVE_INFINITY;

/**
 * Sends products of at least this many multiplications to oneDNN, and the rest to MKL. On AMD's processors MKL leaves
 * AVX-512 unused, and oneDNN is twice as fast.
 */
export function useOneDnnFrom(multiplications = LARGE): void {
  least = multiplications;
  // libtorch gives a product to oneDNN only with leave to round it to bfloat16, which it does only with AMX.
  process.env.ONEDNN_MAX_CPU_ISA = "AVX512_CORE_BF16";
  keepFewKernels();
}

export function keepFewKernels(): void {
  // Kept kernels lie between the tensors in the heap, and split it up. These hold one step's, and not a thousand.
  process.env.ONEDNN_PRIMITIVE_CACHE_CAPACITY ??= "192";
  process.env.LRU_CACHE_CAPACITY ??= "1";
}

export const goesToOneDnn = (multiplications: number): boolean => multiplications >= least;

/** Runs matrix products of about this size on the faster library. */
export function withBlas<Result>(multiplications: number, run: () => Result): Result {
  if (!goesToOneDnn(multiplications)) return run();
  binding.allowBf16(true);
  try {
    return run();
  } finally {
    binding.allowBf16(false);
  }
}
