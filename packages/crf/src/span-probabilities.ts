import { type Chain, scoresOf } from "./chain.ts";
import { backward, forward, type Lattice } from "./forward-backward.ts";
import { logAdd } from "./log-space.ts";
import { fieldCount, fieldTags, pathSpans, type Scheme, type Span } from "./scheme.ts";
import { bestPath } from "./viterbi.ts";

export interface LikelySpan extends Span {
  /** That exactly these steps, and no more, form a span of the field. */
  probability: number;
  /** Whether the span is on the Viterbi path. */
  best: boolean;
}

/** For each span, the probability that exactly its steps, and no more, form a span of its field. */
export function spanProbabilities(chain: Chain, spans: readonly Span[], { scheme }: { scheme: Scheme }): number[] {
  const lattice = backward(forward(scoresOf(chain)));
  const fields = fieldCount(lattice.tags, scheme);
  return spans.map(({ field, start, end }) => {
    const inRange = field >= 0 && field < fields && start >= 0 && start < end && end <= lattice.length;
    if (!inRange || ![field, start, end].every(Number.isInteger)) {
      throw new RangeError(
        `Field ${field} from ${start} to ${end} is no span of a chain with ${fields} fields and ${lattice.length} steps.`,
      );
    }
    const span = new GrowingSpan(lattice, fieldTags(field, scheme), start);
    while (span.end < end) span.grow();
    return span.endsHere();
  });
}

/**
 * Every possible span whose probability reaches `minProbability`, and the Viterbi path's spans whatever theirs,
 * ordered by start, field and end.
 *
 * Spans from different starts that cover one step exclude each other, so at most `1 / minProbability` of them are
 * still growing there, and the time is linear in the length.
 */
export function likelySpans(chain: Chain, options: { scheme: Scheme; minProbability: number }): LikelySpan[] {
  const { scheme, minProbability } = options;
  if (!(minProbability >= 0 && minProbability <= 1)) {
    throw new RangeError(`minProbability must be from 0 to 1, not ${minProbability}.`);
  }
  const threshold = Math.max(minProbability, Number.MIN_VALUE);
  const lattice = backward(forward(scoresOf(chain)));
  const { length, tags, alpha, beta, logPartition } = lattice;
  const fields = fieldCount(tags, scheme);
  const bestSpans = new Map(pathSpans(bestPath(lattice).path, options).map((span) => [span.start, span]));
  const spans: LikelySpan[] = [];
  for (let start = 0; start < length; start++) {
    const bestSpan = bestSpans.get(start);
    for (let field = 0; field < fields; field++) {
      const bestEnd = bestSpan?.field === field ? bestSpan.end : start;
      const own = fieldTags(field, scheme);
      let inField = 0;
      for (let i = start * tags + own.begin; i <= start * tags + own.inside; i++) {
        inField += Math.exp(alpha[i] + beta[i] - logPartition);
      }
      if (bestEnd === start && !(inField >= threshold)) continue;
      const span = new GrowingSpan(lattice, own, start);
      while (span.end <= bestEnd || span.reachesHere() >= threshold) {
        const probability = span.endsHere();
        const best = span.end === bestEnd;
        if (best || probability >= threshold) spans.push({ field, start, end: span.end, probability, best });
        if (span.end === length) break;
        span.grow();
      }
    }
  }
  return spans;
}

/** The forward pass over just those paths on which a span of one field opens at `start` and covers all up to `end`. */
class GrowingSpan {
  end: number;
  readonly #lattice: Lattice;
  readonly #begin: number;
  readonly #inside: number;
  /** Their log-sums at the span's last step, for each of the field's tags. */
  readonly #scores: number[] = [];

  constructor(lattice: Lattice, { begin, inside }: { begin: number; inside: number }, start: number) {
    const { tags, alpha, emissions, transitions } = lattice;
    this.end = start + 1;
    this.#lattice = lattice;
    this.#begin = begin;
    this.#inside = inside;
    if (begin !== inside) this.#scores.push(alpha[start * tags + begin]);
    let opened = start === 0 ? 0 : -Infinity;
    for (let from = 0; start > 0 && from < tags; from++) {
      if (from === begin || from === inside) continue;
      opened = logAdd(opened, alpha[(start - 1) * tags + from] + transitions[from * tags + inside]);
    }
    this.#scores.push(opened + emissions[start * tags + inside]);
  }

  grow(): void {
    const score = this.#movingTo(this.#inside);
    this.#scores.fill(-Infinity)[this.#inside - this.#begin] = score;
    this.end++;
  }

  /** The probability that the span ends at `end` or later. */
  reachesHere(): number {
    const { tags, beta } = this.#lattice;
    const row = (this.end - 1) * tags + this.#begin;
    return this.#probability(this.#scores.reduce((sum, score, i) => logAdd(sum, score + beta[row + i]), -Infinity));
  }

  /** The probability that the span ends at `end`. */
  endsHere(): number {
    const { length, tags, beta } = this.#lattice;
    if (this.end === length) return this.reachesHere();
    let sum = -Infinity;
    for (let to = 0; to < tags; to++) {
      if (to !== this.#inside) sum = logAdd(sum, this.#movingTo(to) + beta[this.end * tags + to]);
    }
    return this.#probability(sum);
  }

  #movingTo(to: number): number {
    const { tags, emissions, transitions } = this.#lattice;
    let sum = -Infinity;
    for (let from = this.#begin; from <= this.#inside; from++) {
      sum = logAdd(sum, this.#scores[from - this.#begin] + transitions[from * tags + to]);
    }
    return sum + emissions[this.end * tags + to];
  }

  #probability(logSum: number): number {
    return Math.min(1, Math.exp(logSum - this.#lattice.logPartition));
  }
}
