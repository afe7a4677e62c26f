import type { XmlElement } from "@rgrove/parse-xml";
import { localName, textOf } from "./select.ts";

function decimal(text: string): string | undefined {
  const [, sign, whole, fraction] = /^([+-]?)(?=\.?\d)(\d{0,30})(?:\.(\d{0,30}))?$/.exec(text) ?? [];
  if (whole === undefined) return undefined;
  return `${sign === "-" && /[1-9]/.test(text) ? "-" : ""}${BigInt(whole)}${fraction ? `.${fraction}` : ""}`;
}

/** CII's `20260314`, with or without a time, or XML Schema's `2026-03-14`, with or without a time and a zone. */
function date(text: string): string | undefined {
  const match = /^([12]\d{3})(\d\d)(\d\d)(?:\d{4}|\d{6})?$|^([12]\d{3}-\d\d-\d\d)(?:[TZ+-][\d:.Z+-]*)?$/.exec(text);
  const day = match && (match[4] ?? match.slice(1, 4).join("-"));
  return day && new Date(day).toJSON()?.startsWith(day) ? day : undefined;
}

const PARSERS = {
  decimal,
  date,
  currency: (text: string) => (/^[a-z]{3}$/i.test(text) ? text.toUpperCase() : undefined),
  text: (text: string) => (/[\uFFFD\p{Cc}]/u.test(text) ? undefined : text),
};

export interface ValueReader {
  /** The different values of some elements. Empty elements have none. */
  read(type: keyof typeof PARSERS, elements: XmlElement[]): string[];
  /** Names each element whose text was not of its type, and so was left out. */
  faults: Set<string>;
}

export function createValueReader(): ValueReader {
  const faults = new Set<string>();
  return {
    faults,
    read(type, elements) {
      const values = elements.filter(textOf).flatMap((element) => {
        const value = PARSERS[type](textOf(element));
        if (value === undefined) faults.add(`<${localName(element)}> is not a valid ${type}`);
        return value ?? [];
      });
      return [...new Set(values)];
    },
  };
}
