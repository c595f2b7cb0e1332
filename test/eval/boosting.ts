// Gradient-boosted decision trees, from a fixed seed.
import type { Cues } from '../../server/src/language/claims/clashes/clash';
import { scoreOf, type Tree } from '../../server/src/language/claims/trees';
import { combine } from '../../server/src/language/hash';

/** A yes holds for at least one of the candidates, and a no for all of them. */
export interface Lesson {
  readonly candidates: readonly Cues[];
  readonly isYes: boolean;
}

const TREES = 300;
const DEPTH = 4;
const RATE = 0.1;
const SMOOTHING = 3;
const MIN_GAIN = 0.1;
const SHARE_OF_FORKS = 0.15;
const SHARE_OF_ROWS = 0.7;

function forksOf(rows: readonly Cues[]) {
  return [...new Set(rows.flatMap(Object.keys))].sort().flatMap((cue) => {
    const values = rows.map((row) => row[cue] ?? 0);
    const sorted = values.toSorted((a, b) => a - b);
    const quantiles = [0, 0.15, 0.3, 0.45, 0.6, 0.75, 0.9].map((share) => sorted[Math.floor(share * sorted.length)]!);
    const thresholds = new Set(quantiles.map((value) => Math.round(value * 100 + 1) / 100));
    return Array.from(thresholds, (threshold) => {
      const isGreater = Uint8Array.from(values, (value) => Number(value > threshold));
      return { cue, threshold, isGreater };
    });
  });
}

/** The slope and the curvature of the loss at each candidate. The likelier candidates of a lesson bear more of it. */
function gradientsOf(lessons: readonly Lesson[], scores: Float64Array) {
  const slopes = new Float64Array(scores.length);
  const curves = new Float64Array(scores.length);
  let from = 0;
  for (const { candidates, isYes } of lessons) {
    const odds = scores.slice(from, from + candidates.length).map(Math.exp);
    const total = odds.reduce((sum, one) => sum + one);
    const best = Math.max(...odds);
    const chance = best / (1 + best);
    for (const one of odds) {
      slopes[from] = ((Number(isYes) - chance) * one) / total;
      curves[from++] = (chance * (1 - chance) * one) / total;
    }
  }
  return { slopes, curves };
}

export function boost(all: readonly Lesson[]): Tree[] {
  let draws = 0;
  const random = () => combine(combine(draws++, 1), 2) / 2 ** 30;
  const lessons = all.filter(({ candidates }) => candidates.length > 0);
  const rows = lessons.flatMap(({ candidates }) => candidates);
  const forks = forksOf(rows);
  const scores = new Float64Array(rows.length);
  return Array.from({ length: TREES }, () => {
    const { slopes, curves } = gradientsOf(lessons, scores);
    const sums = (among: readonly number[], only?: Uint8Array) => {
      let [slope, curve] = [0, 0];
      for (const row of among) {
        const counts = only ? only[row]! : 1;
        slope += counts * slopes[row]!;
        curve += counts * curves[row]!;
      }
      return { slope, curve };
    };
    const grow = (among: readonly number[], depth: number): Tree => {
      const whole = sums(among);
      const value = whole.slope / (whole.curve + SMOOTHING);
      let best = { gain: MIN_GAIN, fork: undefined as (typeof forks)[number] | undefined };
      for (const fork of depth > 0 ? forks.filter(() => random() < SHARE_OF_FORKS) : []) {
        const { slope, curve } = sums(among, fork.isGreater);
        const greater = slope / (curve + SMOOTHING);
        const atMost = (whole.slope - slope) / (whole.curve - curve + SMOOTHING);
        const gain = greater * slope + atMost * (whole.slope - slope) - value * whole.slope;
        const isSound = Math.min(curve, whole.curve - curve) >= 1;
        if (isSound && gain > best.gain) best = { gain, fork };
      }
      const { fork } = best;
      if (!fork) return Math.round(RATE * value * 1000) / 1000;
      const branch = (side: number) =>
        grow(
          among.filter((row) => fork.isGreater[row] === side),
          depth - 1,
        );
      return [fork.cue, fork.threshold, branch(0), branch(1)];
    };
    const tree = grow(
      [...rows.keys()].filter(() => random() < SHARE_OF_ROWS),
      DEPTH,
    );
    for (const [index, row] of rows.entries()) scores[index]! += scoreOf(row, [tree]);
    return tree;
  });
}
