export interface Slot {
  kind: "slot";
  name: string;
  /** The fields that it states besides its own. */
  also: string[];
  unlabelled: boolean;
  format?: string;
}

export type Part =
  | { kind: "text"; text: string }
  | { kind: "digit" | "letter" }
  | { kind: "number"; highest: number }
  | { kind: "choice"; options: Pattern[] }
  | { kind: "label"; fields: string[]; inner: Pattern }
  | Slot;

export type Pattern = Part[];

const SLOT = /^(-?)\s*(\$|[\p{L}_][\p{L}\w.]*)((?:\s*\+\s*[\w.]+)*)\s*(?::([^+]+)((?:\+[\w.]+)*))?$/u;
const LABEL = /<([a-z][\w.]*(?:\+[\w.]+)*) /y;

function slotOf(inside: string): Part {
  if (/^\d+$/.test(inside)) return { kind: "number", highest: Number(inside) };
  const [, minus, name, before, format, after = ""] = SLOT.exec(inside.trim()) ?? [];
  if (!name) throw new SyntaxError(`{${inside}} is not a slot. A formula needs a "let".`);
  return { kind: "slot", name, also: (before + after).match(/[\w.]+/g) ?? [], unlabelled: minus === "-", format };
}

/** Reads a text with choices, slots and labels. In a `list`, a bare `a|b` is a choice too. */
export function parsePattern(source: string, { list = false } = {}): Pattern {
  let at = 0;

  const choice = (stops: string): Pattern => {
    const options = [sequence(`|${stops}`)];
    while (source[at] === "|") {
      at++;
      options.push(sequence(`|${stops}`));
    }
    return options.length > 1 ? [{ kind: "choice", options }] : options[0];
  };
  const closed = (inner: Pattern, open: string, close: string): Pattern => {
    if (source[at++] !== close) throw new SyntaxError(`A "${open}" is not closed within its cell.`);
    return inner;
  };
  const sequence = (stops: string): Pattern => {
    const parts: Pattern = [];
    const addText = (text: string): void => {
      const last = parts.at(-1);
      if (last?.kind === "text") last.text += text;
      else parts.push({ kind: "text", text });
    };
    while (at < source.length && !stops.includes(source[at])) {
      LABEL.lastIndex = at;
      const character = source[at++];
      const label = character === "<" && LABEL.exec(source);
      if (label) {
        at = LABEL.lastIndex;
        const inner = closed(list || stops.includes("|") ? choice(">]") : sequence(">]"), "<", ">");
        parts.push({ kind: "label", fields: label[1].split("+"), inner });
      } else if (character === "{") {
        const end = source.indexOf("}", at);
        if (end < 0) throw new SyntaxError('A "{" is not closed within its cell.');
        parts.push(slotOf(source.slice(at, end)));
        at = end + 1;
      } else if (character === "[") parts.push(...closed(choice("]"), "[", "]"));
      else if (character === "]" || character === "}") throw new SyntaxError(`A "${character}" closes nothing.`);
      else if (character === "~") parts.push({ kind: "digit" });
      else if (character === "^") parts.push({ kind: "letter" });
      else if (character === "\\" && at < source.length) addText(source[at++].replace("n", "\n"));
      else addText(character);
    }
    return parts;
  };
  return list ? choice("") : sequence("");
}

/** Every part, in every choice. */
export function partsOf(pattern: Pattern): Part[] {
  return pattern.flatMap((part) => [
    part,
    ...(part.kind === "choice" ? part.options.flatMap(partsOf) : part.kind === "label" ? partsOf(part.inner) : []),
  ]);
}
