import { PDFiumModule } from "@hyzyla/pdfium";

/** PDFium's C functions, which take and return numbers. The wrapper's own classes can't give characters' boxes. */
export type Pdfium = Record<`_FPDF${string}`, (...values: number[]) => number> & {
  HEAPU8: Uint8Array;
  wasmExports: { malloc(size: number): number; free(pointer: number): void };
};

let loading: Promise<Pdfium> | undefined;

export function loadPdfium(): Promise<Pdfium> {
  loading ??= PDFiumModule({}).then((module) => {
    const pdfium = module as unknown as Pdfium;
    pdfium._FPDF_InitLibrary();
    return pdfium;
  });
  return loading;
}

/** Copies bytes into PDFium's memory. The caller frees them. */
export function copyIn(pdfium: Pdfium, bytes: Uint8Array): number {
  const pointer = pdfium.wasmExports.malloc(bytes.length);
  pdfium.HEAPU8.set(bytes, pointer);
  return pointer;
}

/** The numbers that a call writes through the pointer that it is given. */
export function output(
  pdfium: Pdfium,
  kind: typeof Float32Array | typeof Float64Array | typeof Uint32Array,
  count: number,
  call: (pointer: number) => void,
): number[] {
  const pointer = copyIn(pdfium, new Uint8Array(count * kind.BYTES_PER_ELEMENT));
  call(pointer);
  const values = Array.from(new kind(pdfium.HEAPU8.buffer as ArrayBuffer, pointer, count));
  pdfium.wasmExports.free(pointer);
  return values;
}
