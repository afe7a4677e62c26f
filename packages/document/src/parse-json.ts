import { z } from "zod";
import { KieError } from "./kie-error.ts";

/** Parses and validates JSON text, or throws a `KieError` with `code` that says where the first fault is. */
export function parseJson<T>(text: string, shape: z.ZodType<T>, code: string): T {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (cause) {
    throw new KieError(code, `not valid JSON (${(cause as Error).message.replace(/\s+/g, " ")})`, { cause });
  }
  const { data, error } = shape.safeParse(json);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new KieError(code, `${z.core.toDotPath(path) || "the top level"}: ${message}`, { cause: error });
}
