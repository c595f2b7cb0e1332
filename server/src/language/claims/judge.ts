import { memoize } from '../../common/memo';
import { candidatesOf } from './candidates';
import type { Cues } from './clashes/clash';
import TREES from './conflicts.weights.json';
import type { Reading } from './reading';
import { scoreOf, type Tree } from './trees';

/** In log odds. Chosen by cross-validation on the labelled pairs, for three false alarms in a hundred. */
const THRESHOLD = 1.15;
const OUTRIGHT_SCORE = 4.5;
/** What each doubt costs for every e-fold growth in the number of pairs that could have met by chance. */
const COST_OF_DOUBT = 0.09;
const COST_OF_SETTING = 0.4;
/** Cues that, in real files, go with a likeness by chance. */
const DOUBTS: Cues = {
  allMissing: 1,
  // "No tests here" waives "all new code has tests", whatever common words the latter adds.
  waivedInGeneral: -0.6,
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

/** The labelled pairs are subtle, so the trees do not know the plainest case: the same words but for those in dispute. */
export function scoreWith(trees: readonly Tree[], cues: Cues): number {
  const score = scoreOf(cues, trees);
  return doubtIn(cues) < 0.5 ? Math.max(score, OUTRIGHT_SCORE) : score;
}

function weigh(above: Reading, below: Reading, pairs: number): number {
  const margins = candidatesOf(above, below, pairs).map((cues) => {
    const doubt = 1 + doubtIn(cues) + COST_OF_SETTING * (cues.settingMissing ?? 0);
    return scoreWith(TREES as unknown as Tree[], cues) - THRESHOLD - COST_OF_DOUBT * Math.log(pairs) * doubt;
  });
  return Math.max(...margins);
}

const lastWeighingOf = memoize((_above: Reading) => memoize((_below: Reading) => ({ pairs: 0, margin: 0 })));

/**
 * By how much the evidence that the lower sentence contradicts the upper one passes what is needed; below 0 if it
 * does not. The trees learnt from single pairs. Among many `pairs` some look alike by chance, so more is needed.
 */
export function marginOf(above: Reading, below: Reading, pairs: number): number {
  const last = lastWeighingOf(above)(below);
  if (last.pairs !== pairs) Object.assign(last, { pairs, margin: weigh(above, below, pairs) });
  return last.margin;
}
