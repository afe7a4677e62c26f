import { KieError } from "@kie/document";

export function checkRange(name: string, value: number, least: number, most: number): void {
  if (Number.isInteger(value) && value >= least && value <= most) return;
  throw new KieError("bad-option", `The ${name} must be a whole number from ${least} to ${most}, in plain digits.`);
}
