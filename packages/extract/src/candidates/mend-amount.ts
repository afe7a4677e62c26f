import { digitLike } from "@kie/document";

/**
 * Whole units, perhaps in groups of three, then any small mark and two decimals. Before them, a sign or its likeness,
 * and after them a table's rule or a misread sign.
 */
const MISREAD = /^(?:[S§|*x]|(\p{Sc}))? ?((\d{1,3}(?:[.,] ?\d{3})+|\d+) ?[-.,*·:;] ?(\d\d)) ?[|!\]E]?$/u;

const withDigits = (text: string): string => text.replace(/(?<!^)[^\d\s]|^[^S\d]/g, (mark) => digitLike(mark) ?? mark);

/** The likely value of an amount that OCR has misread: `48.529.70`, `1,525-05`, `S25.98`, `3.18|`, `$I5,53`. */
export function mendAmount(printed: string): { text: string; value: string } | undefined {
  const isMostlyDigits = 2 * printed.replace(/\D/g, "").length >= printed.length;
  const [all, sign, number, units, decimals] =
    MISREAD.exec(printed) ?? (isMostlyDigits ? MISREAD.exec(withDigits(printed)) : null) ?? [];
  if (!all) return undefined;
  return { text: sign ? all : number, value: `${BigInt(units.replace(/\D/g, ""))}.${decimals}` };
}
