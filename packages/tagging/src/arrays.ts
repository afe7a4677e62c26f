import type { ShapedArray } from "@kie/document";

/** Rows of equal length as one `[rows, width]` array. */
export function matrix(rows: readonly (readonly number[])[], width: number, kind: "float" | "int"): ShapedArray {
  const data = new (kind === "int" ? Int32Array : Float32Array)(rows.length * width);
  for (const [index, row] of rows.entries()) data.set(row, index * width);
  return { data, shape: [rows.length, width] };
}

export const indices = (values: readonly number[]): ShapedArray => ({
  data: Int32Array.from(values),
  shape: [values.length],
});

/** `[sets, 1]`, as `segmentMean` takes it. */
export const sizesOf = (sets: readonly { length: number }[]): ShapedArray => ({
  data: Float32Array.from(sets, ({ length }) => length),
  shape: [sets.length, 1],
});
