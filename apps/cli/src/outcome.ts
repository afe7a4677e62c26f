import type { Result } from "@kie/extract";

export interface Fault {
  code: string;
  message: string;
}

/** What became of one file. */
export type Outcome = { file: string } & (Result | { error: Fault });

export function faultOf(error: unknown): Fault {
  const { name, code, message } = error as Error & Fault;
  return { code: name === "KieError" ? code : "internal-error", message: String(message).replace(/\s*\n\s*/g, " ") };
}
