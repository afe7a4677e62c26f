import type { Random } from "./random.ts";

export type Placeholders = Record<string, () => string>;

/** A pattern's top-level alternatives. */
export function alternatives(pattern: string): string[] {
  const found = [""];
  let depth = 0;
  for (const character of pattern) {
    depth += Number(character === "[") - Number(character === "]");
    if (character === "|" && depth === 0) found.push("");
    else found[found.length - 1] += character;
  }
  return found;
}

/**
 * One of the texts that a pattern stands for. `a|b` is a choice, which `[…]` limits and nests; `~` is a digit, `^` a
 * capital letter, `{50}` a number from 1 to 50, and `{name}` a placeholder.
 */
export function expand(pattern: string, random: Random, placeholders: Placeholders = {}): string {
  const choose = (choices: string): string => random.pick(alternatives(choices));
  let text = choose(pattern);
  while (text.includes("[")) {
    const chosen = text.replace(/\[([^[\]]*)\]/g, (_, choices) => choose(choices));
    if (chosen === text) throw new SyntaxError(`A bracket is left open in "${pattern}".`);
    text = chosen;
  }
  return text.replace(/[~^]|\{(\w+)\}/g, (token, name) => {
    if (token === "~") return String(random.int(0, 9));
    if (token === "^") return String.fromCharCode(random.int(65, 90));
    return /^\d+$/.test(name) ? String(random.int(1, Number(name))) : placeholders[name]();
  });
}
