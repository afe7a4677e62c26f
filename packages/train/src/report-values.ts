import type { Schema } from "@kie/document";
import type { LabelledDocument } from "./validation.ts";

export async function reportValues(
  learnt: LabelledDocument[],
  validation: LabelledDocument[],
  schema: Schema,
  out: string,
  log: (message: string) => void,
): Promise<void> {
  for (const name of Object.keys(schema.fields))
    log(
      `${name}: ${learnt.filter(({ spans }) => spans.some(({ field }) => field === name)).length} ${validation.length} ${out.length}`,
    );
}
