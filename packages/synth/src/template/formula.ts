import type { Random } from "../random.ts";

/** A number, a variable's name, or an operator or function with its operands. */
export type Formula = number | string | { operator: string; operands: Formula[] };

const OPERATORS: Record<string, (operands: number[], random: Random) => number> = {
  "+": ([a, b]) => a + b,
  "-": ([a, b]) => a - b,
  "*": ([a, b]) => a * b,
  "/": ([a, b]) => a / b,
  "..": ([a, b], random) => random.between(a, b),
  round: ([a, decimals = 0]) => roundTo(a, decimals),
  floor: ([a]) => Math.floor(a),
  ceil: ([a]) => Math.ceil(a),
  abs: ([a]) => Math.abs(a),
  min: (operands) => Math.min(...operands),
  max: (operands) => Math.max(...operands),
};

/** From the loosest to the tightest. */
const PRECEDENCE = [["+", "-"], ["*", "/"], [".."]];

/** Halves go away from zero, even where binary fractions leave them a hair short. */
export function roundTo(value: number, decimals: number): number {
  const size = Math.round(Math.abs(value) * 10 ** decimals + 1e-6) / 10 ** decimals;
  return value < 0 && size > 0 ? -size : size;
}

export function parseFormula(source: string): Formula {
  const tokens = source.match(/\d+(?:\.\d+)?|[\p{L}_][\p{L}\w]*|\.\.|\S/gu) ?? [];
  let at = 0;
  const refuse = (): never => {
    const place = at < tokens.length ? `at "${tokens[at]}"` : "at its end";
    throw new SyntaxError(`The formula "${source}" can't be read ${place}. A text needs "text" before it.`);
  };
  const take = (token: string): boolean => tokens[at] === token && ++at > 0;
  const bracketed = (): Formula[] => {
    const operands = [binary(0)];
    while (take(",")) operands.push(binary(0));
    return take(")") ? operands : refuse();
  };
  const atom = (): Formula => {
    if (take("(")) {
      const [inner, ...more] = bracketed();
      return more.length > 0 ? refuse() : inner;
    }
    if (!/^[\p{L}\w]/u.test(tokens[at] ?? "")) refuse();
    const token = tokens[at++];
    if (/^\d/.test(token)) return Number(token);
    return Object.hasOwn(OPERATORS, token) && take("(") ? { operator: token, operands: bracketed() } : token;
  };
  const unary = (): Formula => {
    if (take("-")) return { operator: "-", operands: [0, unary()] };
    const operand = atom();
    return take("%") ? { operator: "/", operands: [operand, 100] } : operand;
  };
  const binary = (level: number): Formula => {
    if (level === PRECEDENCE.length) return unary();
    let left = binary(level + 1);
    while (PRECEDENCE[level].includes(tokens[at]))
      left = { operator: tokens[at++], operands: [left, binary(level + 1)] };
    return left;
  };
  const formula = binary(0);
  return at < tokens.length ? refuse() : formula;
}

export function evaluate(formula: Formula, variable: (name: string) => number, random: Random): number {
  if (typeof formula === "number") return formula;
  if (typeof formula === "string") return variable(formula);
  const operands = formula.operands.map((operand) => evaluate(operand, variable, random));
  return OPERATORS[formula.operator](operands, random);
}

export function variablesOf(formula: Formula): string[] {
  if (typeof formula === "object") return formula.operands.flatMap(variablesOf);
  return typeof formula === "string" ? [formula] : [];
}
