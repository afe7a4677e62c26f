/** A prediction's stated probability of being right, and whether it was. */
export interface ConfidenceSample {
  confidence: number;
  right: boolean;
}

/** The gap between confidence and accuracy, averaged over equally wide bins by their share of the samples. */
export function expectedCalibrationError(samples: readonly ConfidenceSample[], { bins = 10 } = {}): number {
  const gaps = new Float64Array(bins);
  for (const { confidence, right } of samples) {
    gaps[Math.min(bins - 1, Math.floor(confidence * bins))] += confidence - Number(right);
  }
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / Math.max(1, samples.length);
}

/**
 * The lowest threshold at which the samples with `confidence >= threshold` are right at least `precision` of the time.
 * `Infinity`, which accepts nothing, if there is none.
 */
export function thresholdForPrecision(samples: readonly ConfidenceSample[], precision: number): number {
  const ranked = samples.toSorted((a, b) => b.confidence - a.confidence);
  let threshold = Number.POSITIVE_INFINITY;
  let rights = 0;
  for (const [i, { confidence, right }] of ranked.entries()) {
    rights += Number(right);
    const endsTie = ranked[i + 1]?.confidence !== confidence;
    if (endsTie && rights / (i + 1) >= precision) threshold = confidence;
  }
  return threshold;
}
