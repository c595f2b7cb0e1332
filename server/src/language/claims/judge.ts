import { lazy, memoize } from '../../common/memo';
import { candidatesOf } from './candidates';
import type { Cues } from './clashes/clash';
import NETWORK from './conflicts.weights.json';
import { networkScoreOf } from './network';
import type { Reading } from './reading';
import type { Tolerance } from './subject-index';
import { wordingOf } from './wording';

/** In log odds. For about two false alarms in a hundred labelled pairs, or fewer. */
const THRESHOLD = 2.5;
/** Where the costs below start from. They take over from the threshold once there are a few pairs. */
const BASE_IN_CROWD = 1.25;
/** The most that any pair gets: the network is overconfident on sentences unlike those it learnt from. */
const OUTRIGHT_SCORE = 4.5;
/** For the same words but for those in dispute. */
const PLAIN_BONUS = 2;
const CERTAIN_MARGIN = 0.5;
/** Times the crowd: in a project of two long files, one word that the other side lacks. */
const MAX_DOUBT_IF_CERTAIN = 12;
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
  instance: -0.6,
  'upper:leadMissing': 1,
  'lower:leadMissing': 1,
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
  loose: 20,
  objectAbsent: 2.5,
  'both:missing': 2,
  deniesAll: 1.5,
  proviso: 1,
  'upper:condition': 1.5,
  otherCommand: 3,
  restricted: 3,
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
  'lower:exception': 4,
  narrowLimit: 2,
  'upper:excess': 3,
  'lower:excess': 3,
  'upper:story': 2,
  'lower:story': 3,
  'lower:hunt': 2,
  'lower:customer': 2,
};

function doubtIn(cues: Cues): number {
  let doubt = 0;
  for (const name in cues) doubt += (cues[name] as number) * (DOUBTS[name] ?? 0);
  return doubt;
}

/** The labelled pairs are subtle, so the network underrates the plainest case: the same words but for those in dispute. */
function scoreOf(cues: Cues, words: readonly string[]): number {
  return Math.min(networkScoreOf(cues, words, NETWORK) + (doubtIn(cues) < 0.5 ? PLAIN_BONUS : 0), OUTRIGHT_SCORE);
}

export interface Verdict {
  /** By how much the evidence passes what is needed, in log odds. Below 0 if it does not. */
  readonly margin: number;
  /** Strong evidence, and nothing that in so many pairs would suggest a likeness by chance. */
  readonly isCertain: boolean;
}

const NO_CONFLICT: Verdict = { margin: -1, isCertain: false };

const doubtInCrowd = (cues: Cues): number =>
  doubtIn(cues) + COST_OF_SETTING * (cues.settingMissing ?? 0) + COST_OF_VAGUENESS * (cues.vague ?? 0);

function scoreNeeded(cues: Cues, crowd: number): number {
  const cost = (cues.staple ? COST_OF_STAPLE : COST_OF_DOUBT) * crowd * (1 + doubtInCrowd(cues));
  return Math.max(THRESHOLD, BASE_IN_CROWD + cost);
}

function verdictOn(cues: Cues, crowd: number, words: () => readonly string[]): Verdict {
  const needed = scoreNeeded(cues, crowd);
  if (needed >= OUTRIGHT_SCORE) return NO_CONFLICT;
  const margin = scoreOf(cues, words()) - needed;
  return { margin, isCertain: margin > CERTAIN_MARGIN && crowd * doubtInCrowd(cues) <= MAX_DOUBT_IF_CERTAIN };
}

function weigh(above: Reading, below: Reading, crowd: number): Verdict {
  const words = lazy(() => wordingOf(above, below));
  return candidatesOf(above, below, (cues) => scoreNeeded(cues, crowd) < OUTRIGHT_SCORE)
    .map((cues) => verdictOn(cues, crowd, words))
    .reduce((best, verdict) => (verdict.margin > best.margin ? verdict : best), NO_CONFLICT);
}

const lastWeighingOf = memoize((_above: Reading) =>
  memoize((_below: Reading) => ({ crowd: -1, verdict: NO_CONFLICT })),
);

/** The logarithm of a number of pairs. Rounded, so that one more sentence does not call for weighing every pair again. */
export const crowdOf = (pairs: number): number => Math.round(Math.log(pairs));

/** Two sentences that differ by more could not pass. Among many, less is enough. */
export function toleranceAmong(crowd: number): Tolerance {
  const overStaple = Math.max(3, 8 - 0.4 * crowd);
  return { usual: Math.min(overStaple, (OUTRIGHT_SCORE - BASE_IN_CROWD) / (COST_OF_DOUBT * crowd)), overStaple };
}

/** The network learnt from single pairs. In a `crowd` some look alike by chance, so more is needed. */
export function judge(above: Reading, below: Reading, crowd: number): Verdict {
  const last = lastWeighingOf(above)(below);
  if (last.crowd !== crowd) Object.assign(last, { crowd, verdict: weigh(above, below, crowd) });
  return last.verdict;
}
