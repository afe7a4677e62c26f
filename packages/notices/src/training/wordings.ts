import { readdirSync, readFileSync } from "node:fs";
import { LABELS, type Label } from "../labels.ts";
import { tokensOf } from "../tokens.ts";

/** One line of a language's file: `{a|b}` is a choice, and `<amount>` a slot. */
export interface Wording {
  language: string;
  label: Label;
  template: string;
}

const FOLDER = new URL("../../wording/", import.meta.url);

export function readWordings(): Wording[] {
  return readdirSync(FOLDER).flatMap((file) => {
    let label: Label | undefined;
    return readFileSync(new URL(file, FOLDER), "utf8")
      .split("\n")
      .flatMap((template, line) => {
        const heading = /^\[([a-z-]+)\]$/.exec(template)?.[1];
        if (heading) label = LABELS.find((known) => known === heading);
        if (!label) throw new SyntaxError(`${file}, line ${line + 1}: this stands under no known label.`);
        return heading || template.trim() === "" ? [] : [{ language: file.replace(".txt", ""), label, template }];
      });
  });
}

/** The tokens that a wording may have, whether its braces part words or endings. */
export function tokensIn({ template }: Pick<Wording, "template">): Set<string> {
  const bare = template.replace(/<\w+>/g, " ");
  return new Set([bare.replace(/[{|}]/g, " "), bare.replace(/[{}]/g, "").replaceAll("|", " ")].flatMap(tokensOf));
}

/** The same words with a figure that makes them state nothing: `Left to pay 12.50`, or `Amount paid 0.00`. */
export function contrastOf({ language, label, template }: Wording): Wording | undefined {
  const [, caption, figure] = /^([^<]*) <(zero|amount)>$/.exec(template) ?? [];
  const labels: Label[] = figure === "zero" ? ["paid"] : ["paid", "part-paid", "refund", "tendered"];
  if (!caption || !labels.includes(label)) return undefined;
  return { language, label: "none", template: `${caption} <${figure === "zero" ? "amount" : "zero"}>` };
}
