import { roundTo } from "./formula.ts";

export interface NumberFormat {
  group: string;
  point: string;
  decimals: number;
  /** India's groups of two. */
  lakhs: boolean;
}

/** The format of a sample such as `1.234,56`. */
export function parseNumberFormat(sample: string): NumberFormat {
  if (!/^\d+(\D\d+)*$/.test(sample)) throw new SyntaxError(`"${sample}" is not a way to write 1234.56.`);
  const groups = sample.split(/\D/);
  const marks = (sample.match(/\D/g) ?? []).map((mark) => mark.replace(/\s/, "\u00a0"));
  const last = groups[groups.length - 1];
  const hasDecimals = marks.length > 0 && (last.length !== 3 || marks[0] !== marks.at(-1) || groups[0].length > 3);
  const point = hasDecimals ? marks.pop() : undefined;
  const [group = ""] = marks;
  return {
    group,
    point: point ?? (group === "," || group === "" ? "." : ","),
    decimals: point ? last.length : 0,
    lakhs: marks.length > 1 && groups[1].length === 2,
  };
}

export function formatNumber(value: number, { group, point, decimals, lakhs }: NumberFormat): string {
  const [whole, fraction] = roundTo(value, decimals).toFixed(decimals).split(".");
  const grouped = whole.replace(lakhs ? /\B(?=(\d\d)*\d{3}$)/g : /\B(?=(\d{3})+$)/g, group);
  return fraction ? grouped + point + fraction : grouped;
}
