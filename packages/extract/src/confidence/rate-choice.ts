import { choicesOf } from "../decoding/arithmetic/scope.ts";
import { type Choice, isAcceptable, isStated } from "../decoding/choice.ts";
import type { Case } from "../decoding/decoded.ts";
import type { Calibration } from "../model/manifest.ts";
import type { FieldResult } from "../result/result.ts";
import { confidenceOf, isProven, thresholdAt } from "./confidence.ts";

export type Rater = (name: string, choice: Choice) => Pick<FieldResult, "confidence" | "status">;

/**
 * Gives each choice its confidence, and accepts it if that meets the precision.
 *
 * @param enough a confidence that will do, even if the precision asks for more
 */
export function createRater(
  decoded: Case,
  calibration: Calibration | null | undefined,
  precision: number,
  enough = Infinity,
): Rater {
  const fitOf = (name: string) => (Object.hasOwn(decoded.schema.fields, name) ? calibration : calibration?.groups);

  function meetsPrecision(name: string, choice: Choice): boolean {
    if (!isAcceptable(choice)) return false;
    if (isStated(choice) || (choice.recalled ?? 0) >= precision) return true;
    const fit = fitOf(name);
    const isSound = (input: string) =>
      choicesOf(decoded, input).every((from) => (choice.confirmed ? isAcceptable(from) : meetsPrecision(input, from)));
    return (
      confidenceOf(name, choice, fit) >= Math.min(enough, thresholdAt(precision, fit)) &&
      isProven(name, choice, fit) &&
      (choice.derivation?.inputs ?? []).every(isSound)
    );
  }

  return (name, choice) => {
    // A sum shows that digits are right, but not which amount is which: an old balance adds up just as a tax does.
    const areAccepted = (others: string[]) =>
      others.every((other) => meetsPrecision(other, choicesOf(decoded, other)[0]));
    const isCorroborated = choice.confirmedWith?.some(areAccepted) ?? true;
    const isAccepted = meetsPrecision(name, isCorroborated ? choice : { ...choice, confirmed: false });
    const confidence = Math.floor(confidenceOf(name, choice, fitOf(name)) * 1e4) / 1e4;
    return { confidence, status: isAccepted ? "accepted" : "review" };
  };
}
