import { type StoredWeights, scaleOf } from '../../server/src/language/classifier';

export interface Example {
  readonly features: readonly number[];
  readonly isYes: boolean;
  readonly weight: number;
}

const EPOCHS = 24;
const RATE = 4;
const DECAY = 0.003;
/** The share of features hidden at each step, so that no answer rests on one word. */
const DROPOUT = 0.4;

function seededRandom() {
  let state = 1;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

function stored(weights: Float64Array, bias: number): StoredWeights {
  const unit = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) / 127;
  const bytes = Int8Array.from(weights, (weight) => Math.round(weight / unit));
  const round = (value: number) => Number(value.toPrecision(5));
  return { bias: round(bias), unit: round(unit), weights: Buffer.from(bytes.buffer).toString('base64') };
}

/** Stochastic gradient descent from a fixed seed. `slots` is a power of two. */
export function learn(examples: readonly Example[], slots: number): StoredWeights {
  const random = seededRandom();
  const weights = new Float64Array(slots);
  let bias = 0;
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    const rate = RATE * (1 - epoch / EPOCHS);
    const shuffled = examples.map((example) => ({ example, key: random() })).sort((a, b) => a.key - b.key);
    for (const { example } of shuffled) {
      const kept: number[] = [];
      const scale = scaleOf(example.features) / (1 - DROPOUT);
      let score = bias;
      for (const feature of example.features) {
        if (random() < DROPOUT) continue;
        kept.push(feature & (slots - 1));
        score += weights[feature & (slots - 1)]! * scale;
      }
      const step = rate * example.weight * (Number(example.isYes) - 1 / (1 + Math.exp(-score)));
      for (const slot of kept) weights[slot]! += step * scale;
      bias += step * 0.02;
    }
    for (let slot = 0; slot < slots; slot++) weights[slot]! *= 1 - DECAY * rate;
  }
  return stored(weights, bias);
}
