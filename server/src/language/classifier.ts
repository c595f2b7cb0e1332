import { uniqueBy } from '../common/collections';
import { memoize } from '../common/memo';
import { featuresOf } from './features';
import { type Reading, STANCE, spellingOf } from './reading';

const IS_A_WORD = /\w\w|[\u3400-\u9fff]/;

/** One yes-or-no question, as `npm run train` stores it. */
export interface StoredWeights {
  readonly bias: number;
  /** What one step of a weight is worth. */
  readonly unit: number;
  /** Base64 of one signed byte per slot. A feature's slot is the low bits of its hash. */
  readonly weights: string;
}

/** Long passages have more features, and must not win by that alone. */
export function scaleOf(features: readonly number[]): number {
  return 1 / Math.sqrt(features.length + 20);
}

/** Logistic regression over hashed features. */
export class Classifier {
  private readonly weights: Int8Array;

  constructor(private readonly stored: StoredWeights) {
    const { buffer, byteOffset, length } = Buffer.from(stored.weights, 'base64');
    this.weights = new Int8Array(buffer, byteOffset, length);
  }

  /** The log odds of a yes. */
  score(features: readonly number[]): number {
    const { weights } = this;
    const mask = weights.length - 1;
    let sum = 0;
    for (let index = 0; index < features.length; index++) sum += weights[(features[index] as number) & mask] as number;
    return this.stored.bias + sum * this.stored.unit * scaleOf(features);
  }

  /** The log odds of the strongest run of signs in a row, which no padding around it can lower. */
  peak(signs: readonly number[]): number {
    const { weights } = this;
    const mask = weights.length - 1;
    let best = 0;
    for (let index = 0, run = 0; index < signs.length; index++) {
      run += weights[(signs[index] as number) & mask] as number;
      if (run < 0) run = 0;
      else if (run > best) best = run;
    }
    return this.stored.bias + best * this.stored.unit;
  }

  /** The few words without which the score would fall most, in the order written. */
  tellingWords(reading: Reading): string[] {
    const whole = this.score(featuresOf(reading));
    const worded = reading.cues.filter(
      (cue) => cue.stance !== STANCE.quoted && IS_A_WORD.test(spellingOf(reading, cue)),
    );
    const weighed = uniqueBy(worded, ({ sense }) => sense).map((cue) => {
      const cues = reading.cues.filter(({ sense }) => sense !== cue.sense);
      return { cue, loss: whole - this.score(featuresOf({ ...reading, cues })) };
    });
    const best = weighed.filter(({ loss }) => loss > 0).sort((a, b) => b.loss - a.loss);
    const inOrder = best.slice(0, 3).sort((a, b) => a.cue.from - b.cue.from);
    return [...new Set(inOrder.map(({ cue }) => spellingOf(reading, cue)))];
  }
}

export const classifierOf: (stored: StoredWeights) => Classifier = memoize((stored) => new Classifier(stored));
