import type { Dataset, Read } from "@kie/datasets";

/** A public dataset in its makers' own layout, which is scored over pairs of a field and a value. */
export interface Benchmark {
  open(folder: string, read: Read): Promise<Dataset>;
  /** What has to be equal in a label and a prediction. A label is its own text and value. */
  keyOf(found: { text: string; value: string }): string;
}
