import { memoize } from '../../common/memo';
import { candidatesOf } from './candidates';
import type { Cues } from './clashes/clash';
import NETWORK from './conflicts.weights.json';
import { type Network, networkScoreOf } from './network';
import type { Reading } from './reading';
import type { Tolerance } from './subject-index';
import { wordingOf } from './wording';

/** In log odds. Chosen by cross-validation on the labelled pairs, for two false alarms in a hundred. */
const THRESHOLD = 1.25;
/** Also the most that any pair gets: the network is overconfident on sentences unlike those it learnt from. */
const OUTRIGHT_SCORE = 4.5;
/** What each doubt costs for every e-fold growth in the number of pairs that could have met by chance. */
const COST_OF_DOUBT = 0.11;
/** Less, where the two differ over something that most files have a rule on. */
const COST_OF_STAPLE = 0.045;
const COST_OF_SETTING = 0.4;
const COST_OF_VAGUENESS = 2;
/** Cues that, in real files, go with a likeness by chance. */
const DOUBTS: Cues = {
  allMissing: 1,
  // "No tests here" waives "all new code has tests", whatever common words the latter adds.
  waivedInGeneral: -0.6,
  spelledOut: -0.6,
  'lower:listing': 1,
  'upper:listing': 0.4,
  tellingFocusMissing: 1,
  bothDeny: 4,
  bothDemand: 2,
  alsoScopes: 2,
  inPath: 3,
  unlisted: 2,
  article: 2,
  reordered: 1,
  bothAsk: 1,
  deniedAmount: 1,
  fociApart: 4,
  'lower:condition': 1.5,
  'both:names': 2,
  lowerAlsoAgrees: 2,
  'upper:laterClaim': 1,
  'lower:laterClaim': 1,
  'upper:indirect': 2,
  'lower:indirect': 2,
  'upper:exception': 1,
  'upper:default': 2,
  'upper:unmet': 2,
  'both:scopes': 2,
  elsewhereShared: 1,
  'lower:exception': 2,
  'upper:excess': 3,
  'lower:excess': 3,
  'upper:story': 2,
  'lower:story': 3,
  'lower:hunt': 2,
  'lower:customer': 2,
};

function doubtIn(cues: Cues): number {
  let doubt = 0;
  for (const name in DOUBTS) doubt += (cues[name] ?? 0) * (DOUBTS[name] as number);
  return doubt;
}

/** The labelled pairs are subtle, so the network does not know the plainest case: the same words but for those in dispute. */
export function scoreWith(network: Network, cues: Cues, words: readonly string[]): number {
  return doubtIn(cues) < 0.5 ? OUTRIGHT_SCORE : Math.min(networkScoreOf(cues, words, network), OUTRIGHT_SCORE);
}

function weigh(above: Reading, below: Reading, crowd: number): number {
  const margins = candidatesOf(above, below).map((cues) => {
    const doubt =
      1 + doubtIn(cues) + COST_OF_SETTING * (cues.settingMissing ?? 0) + COST_OF_VAGUENESS * (cues.vague ?? 0);
    const needed = THRESHOLD + (cues.staple ? COST_OF_STAPLE : COST_OF_DOUBT) * crowd * doubt;
    return needed >= OUTRIGHT_SCORE ? -1 : scoreWith(NETWORK, cues, wordingOf(above, below)) - needed;
  });
  return Math.max(...margins);
}

const lastWeighingOf = memoize((_above: Reading) => memoize((_below: Reading) => ({ crowd: -1, margin: 0 })));

/** The logarithm of a number of pairs. Rounded, so that one more sentence does not call for weighing every pair again. */
export const crowdOf = (pairs: number): number => Math.round(Math.log(pairs));

/** Two sentences that differ by more could not pass. Among many, less is enough. */
export function toleranceAmong(crowd: number): Tolerance {
  const overStaple = Math.max(3, 8 - 0.4 * crowd);
  return { usual: Math.min(overStaple, (OUTRIGHT_SCORE - THRESHOLD) / (COST_OF_DOUBT * crowd) - 1), overStaple };
}

/**
 * By how much the evidence that the lower sentence contradicts the upper one passes what is needed; below 0 if it
 * does not. The network learnt from single pairs. In a `crowd` some look alike by chance, so more is needed.
 */
export function marginOf(above: Reading, below: Reading, crowd: number): number {
  const last = lastWeighingOf(above)(below);
  if (last.crowd !== crowd) Object.assign(last, { crowd, margin: weigh(above, below, crowd) });
  return last.margin;
}
