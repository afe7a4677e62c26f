import { KieError, type NamedArrays, type ShapedArray } from "@kie/document";
import type { Parameter } from "./parameters.ts";

/** Returns `array` if it can be this parameter's value. `source` names where it came from, for the error. */
export function checkedValue(
  { name, shape }: Parameter,
  array: ShapedArray | undefined,
  source = "The file",
): ShapedArray {
  if (!array) throw new KieError("bad-weights", `${source} has no weight named ${name}.`);
  if (String(array.shape) !== String(shape)) {
    throw new KieError("bad-weights", `${source} has ${name} as [${array.shape}], but the network needs [${shape}].`);
  }
  return array;
}

/** A value for every parameter, or an error, so that no part of a pretrained network silently starts at random. */
export function selectValues(
  parameters: readonly Parameter[],
  arrays: NamedArrays,
  { source, prefix = "" }: { source: string; prefix?: string },
): NamedArrays {
  return Object.fromEntries(
    parameters.map((parameter) => [prefix + parameter.name, checkedValue(parameter, arrays[parameter.name], source)]),
  );
}
