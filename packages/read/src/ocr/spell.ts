import { isCharacter, type Slot } from "./line-network.ts";

export interface SpeltWord {
  text: string;
  /** The `at` of its first and last characters. */
  from: number;
  to: number;
  /** The probability of its least certain slot. */
  confidence: number;
  /** The mean probability of its characters. */
  agreement: number;
}

interface Path {
  choices: string[];
  text: string;
  score: number;
}

const BEAM = 24;
/** In nats, for a word that is in a word list. */
const LISTED_BONUS = 1.2;
const kindOf = (character: string): string =>
  /\d/.test(character) ? "9" : /\p{Lu}/u.test(character) ? "A" : /\p{L}/u.test(character) ? "a" : ".";

/** How unusual `next` is after `text`, in nats: print seldom changes between digits, capitals and small letters. */
function surprise(text: string, next: string): number {
  if (!next) return 0;
  const kind = kindOf(next);
  if (kind === ".") return /[.,:/()&$€£#*@'-]/.test(next) ? (text.at(-1) === next ? 1 : 0) : 1;
  const accent = next > "z" ? 1.5 : 0;
  if (!text) return accent;
  const last = kindOf(text[text.length - 1]);
  if (last === ".") {
    const before = kindOf(text.at(-2) ?? ".");
    return accent + (before !== "." && (before === "9") !== (kind === "9") ? 0.5 : 0);
  }
  if (last === kind) return accent;
  if (last === "A" && kind === "a") return accent + (kindOf(text.at(-2) ?? ".") === "A" ? 2 : 0);
  return accent + (last === "a" && kind === "A" ? 2 : 0.7);
}

function spellWord(slots: Slot[], knows: (word: string) => boolean): SpeltWord | undefined {
  let paths: Path[] = [{ choices: [], text: "", score: 0 }];
  for (const slot of slots) {
    const options = new Map(slot.options).set("", ((slot.options.get("") ?? 0) + (slot.options.get(" ") ?? 0)) * 1.2);
    options.delete(" ");
    const likely = [...options].filter(([, p]) => p > 0.01);
    if (likely.length === 0) likely.push(["", 1]);
    paths = paths
      .flatMap(({ choices, text, score }) =>
        likely.map(([next, p]) => ({
          choices: [...choices, next],
          text: text + next,
          score: score + Math.log(p) - surprise(text, next),
        })),
      )
      .sort((a, b) => b.score - a.score)
      .slice(0, BEAM);
  }
  for (const path of paths) {
    const runs = path.text.match(/[\p{L}\d]+/gu) ?? [];
    const known = runs.filter((run) => /^\p{L}{3,}$/u.test(run) && knows(run));
    if (known.length > 0) path.score += (LISTED_BONUS * known.join("").length) / runs.join("").length;
  }
  const [{ choices, text }] = paths.sort((a, b) => b.score - a.score);
  const printed = slots.filter((_, index) => choices[index]);
  if (printed.length === 0) return undefined;
  const chances = slots.map(
    ({ options }, index) => (options.get(choices[index]) ?? 0) + (choices[index] ? 0 : (options.get(" ") ?? 0)),
  );
  const agreement = chances.reduce((sum, chance, index) => sum + (choices[index] ? chance : 0), 0) / printed.length;
  return {
    text,
    agreement,
    from: printed[0].at,
    to: printed[printed.length - 1].at,
    confidence: Math.min(...chances, 1),
  };
}

/** With no neighbours to go by, networks split their vote between a digit and the letters that look like it. */
function favourDigits({ at, options }: Slot): Slot {
  const pooled = new Map(options);
  for (const [digit, ...letters] of ["0OoÖQ", "1lI|"]) {
    if ((options.get(digit) ?? 0) < 0.1) continue;
    for (const letter of letters)
      pooled.set(digit, (pooled.get(digit) ?? 0) + (options.get(letter) ?? 0)).delete(letter);
  }
  return { at, options: pooled };
}

/** The likeliest words of a line. A word list settles close calls between letters, and never changes a number. */
export function spell(slots: Slot[], knows: (word: string) => boolean): SpeltWord[] {
  const words: Slot[][] = [[]];
  for (const slot of slots.filter(isCharacter).length === 1 ? slots.map(favourDigits) : slots) {
    if ((slot.options.get(" ") ?? 0) > 0.45) words.push([]);
    else words[words.length - 1].push(slot);
  }
  return words.flatMap((word) => spellWord(word, knows) ?? []);
}
