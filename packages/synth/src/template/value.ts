/** One place that states a field. */
export interface Statement {
  field: string;
  /** Typed, where the place prints a number or a date. */
  value: string;
  /** Which item or tax rate it is about. */
  record?: number;
  /** It counts only where nothing else states the field. */
  isFallback?: boolean;
  line: number;
}

/** A stretch of printed text. */
export interface Run {
  text: string;
  states?: Statement[];
  /** The number or date that it prints. */
  typed?: string;
  isLegalForm?: boolean;
}

export type Value =
  /** A date counts days since 1970, and a time is a fraction of a day. */
  | { kind: "amount" | "date" | "time"; number: number }
  | { kind: "plain"; number: number; decimals: number }
  | { kind: "text"; runs: Run[] };

export const amount = (number: number): Value => ({ kind: "amount", number });
export const date = (number: number): Value => ({ kind: "date", number });
export const text = (letters: string): Value => ({ kind: "text", runs: [{ text: letters }] });
export const plain = (number: number, decimals = String(number).split(".")[1]?.length ?? 0): Value => ({
  kind: "plain",
  number,
  decimals,
});

export const textOf = (runs: Run[]): string => runs.reduce((all, run) => all + run.text, "");
