import type { Claim } from '../claims';
import type { Reading } from '../reading';
import type { Term } from '../terms';

/** Measurements of a clash, by name. One that is absent is 0. */
export type Cues = Record<string, number>;

/** One claim, and the sentence that makes it. */
export interface Side {
  readonly claim: Claim;
  readonly reading: Reading;
}

/** A way in which two claims fail to hold together, if they are about the same thing. That is weighed later. */
export interface Clash {
  /** The terms in dispute, which are not expected to match. */
  readonly rivals: readonly Term[];
  readonly cues: Cues;
}

export interface Meeting {
  readonly upper: Side;
  readonly lower: Side;
  readonly clash: Clash;
}

/** The terms of the sentence's claims that ask for something, or of those that rule something out. */
export function termsSaid({ reading }: Side, stance: 'wanted' | 'denied'): Term[] {
  const counts = ({ isDenied, form }: Claim): boolean =>
    isDenied === (stance === 'denied') && form !== 'gate' && form !== 'removed';
  return reading.claims.filter(counts).flatMap(({ terms }) => terms);
}

export const isDemand = ({ claim }: Side): boolean => !claim.isDenied && claim.form === 'plain';
