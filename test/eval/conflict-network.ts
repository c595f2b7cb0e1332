// Trains the network that weighs a contradiction, by stochastic gradient descent from a fixed seed.
import { getOrCompute } from '../../server/src/common/memo';
import type { Cues } from '../../server/src/language/claims/clashes/clash';
import { damped, type Network } from '../../server/src/language/claims/network';
import { combine } from '../../server/src/language/hash';

/** A yes holds for at least one of the candidates, and a no for all of them. */
export interface Lesson {
  readonly candidates: readonly Cues[];
  readonly isYes: boolean;
  readonly words: readonly string[];
}

// Chosen by cross-validation on the training pairs. The mean of several networks does no better than one.
const UNITS = 20;
const EPOCHS = 70;
const RATE = 0.02;
const DECAY = 0.0015;
const WORD_DECAY = 0.08;
const DROPOUT = 0.3;
const MIN_WORD_WEIGHT = 0.1;

const rounded = (value: number) => Math.round(value * 100) / 100 + 0;

export function trainNetwork(all: readonly Lesson[]): Network {
  let draws = 0;
  const random = () => combine(combine(draws++, 1), 2) / 2 ** 30;
  const inputs = new Map<string, Float64Array>();
  const outputs = Float64Array.from({ length: UNITS }, (_, unit) => (unit % 2 ? 0.3 : -0.3));
  const words = new Map<string, number>();
  const startingWeights = () => Float64Array.from({ length: UNITS + 1 }, (_, at) => at && (random() - 0.5) * 0.3);
  const rowOf = (cues: Cues) =>
    [['always', Math.E - 1] as const, ...Object.entries(cues)]
      .filter(([, value]) => value)
      .map(([name, value]) => ({ weights: getOrCompute(inputs, name, startingWeights), value: damped(value) }));
  const lessons = all.flatMap((one) => (one.candidates.length > 0 ? { ...one, rows: one.candidates.map(rowOf) } : []));

  function run(row: ReturnType<typeof rowOf>, kept: readonly number[]) {
    const sums = new Float64Array(UNITS + 1);
    for (const { weights, value } of row) for (let at = 0; at <= UNITS; at++) sums[at]! += value * weights[at]!;
    const units = kept.map((share, unit) => share * Math.max(0, sums[unit + 1]!));
    return { row, units, score: units.reduce((sum, value, unit) => sum + value * outputs[unit]!, sums[0]!) };
  }

  /** Only the likeliest candidate of a lesson is corrected. */
  function learn(lesson: (typeof lessons)[number], rate: number) {
    const kept = Array.from(outputs, () => (random() < DROPOUT ? 0 : 1 / (1 - DROPOUT)));
    const { row, units, score } = lesson.rows
      .map((one) => run(one, kept))
      .reduce((a, b) => (b.score > a.score ? b : a));
    const total = lesson.words.reduce((sum, word) => sum + (words.get(word) ?? 0), score);
    const step = rate * (Number(lesson.isYes) - 1 / (1 + Math.exp(-total)));
    const slopes = [1, ...units.map((value, unit) => (value > 0 ? outputs[unit]! * kept[unit]! : 0))];
    for (const { weights, value } of row) {
      for (let at = 0; at <= UNITS; at++) weights[at]! += step * value * slopes[at]! - rate * DECAY * weights[at]!;
    }
    for (const [unit, value] of units.entries()) outputs[unit]! += step * value - rate * DECAY * outputs[unit]!;
    for (const word of lesson.words) words.set(word, (words.get(word) ?? 0) * (1 - rate * WORD_DECAY) + step);
  }

  const steps = EPOCHS * lessons.length;
  for (let done = 0; done < steps; done++)
    learn(lessons[Math.floor(random() * lessons.length)]!, RATE * (1 - done / steps));
  const telling = [...words].filter(([, weight]) => Math.abs(weight) >= MIN_WORD_WEIGHT);
  return {
    inputs: Object.fromEntries([...inputs].map(([name, weights]) => [name, Array.from(weights, rounded)])),
    outputs: Array.from(outputs, rounded),
    words: Object.fromEntries(telling.map(([word, weight]) => [word, rounded(weight)])),
  };
}
