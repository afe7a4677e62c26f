import { InvalidArgumentError } from "commander";

function parser(expected: string, accepts: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (!accepts(value)) throw new InvalidArgumentError(`It must be ${expected}.`);
    return value;
  };
}

export const positiveNumber = parser("a number above 0, such as 2.5", (value) => value > 0 && Number.isFinite(value));
export const positiveInteger = parser("a whole number above 0", (value) => value > 0 && Number.isSafeInteger(value));
export const seedNumber = parser("a whole number from 0 to 2147483647", (value) => value >= 0 && value === (value | 0));
