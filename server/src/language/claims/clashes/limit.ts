// The lower rule lets a number pass the upper rule's bound.
import { isSame, overlapOf } from '../overlap';
import type { Quantity } from '../quantities';
import { isStaple } from '../staples';
import type { Clash, Cues, Side } from './clash';

const isBare = ({ dimension }: Quantity): boolean => dimension === 'count' || dimension === 'version';
const areComparable = (a: Quantity, b: Quantity): boolean => a.dimension === b.dimension || (isBare(a) && isBare(b));
/** "One" is as often an article as a count. */
const isArticle = (quantity: Quantity): boolean =>
  quantity.high === 1 && quantity.bound === 'exactly' && isBare(quantity);

/** A tighter limit below is a refinement; a looser one lets through what the upper rule forbids. */
function breaks(upper: Quantity, lower: Quantity): boolean {
  const areVersions = upper.dimension === 'version' || lower.dimension === 'version';
  const gap = areVersions && upper.release && lower.release ? lower.release - upper.release : undefined;
  // Twelve months are a year, though not to the day.
  const slack = upper.dimension === 'time' ? upper.high * 0.02 : 0;
  const isOver = (gap ?? lower.high - upper.high) > slack;
  const isUnder = (gap ?? lower.low - upper.low) < -slack;
  return (isOver && upper.bound !== 'least') || (isUnder && upper.bound !== 'most');
}

/** "At least 85% pass" and "at most 15% fail" say the same. */
function areComplements(upper: Quantity, lower: Quantity): boolean {
  return (
    upper.dimension === 'share' &&
    upper.bound !== lower.bound &&
    lower.bound !== 'exactly' &&
    upper.high + lower.high === 100
  );
}

/** A rate of 0.1 is 10%. */
function asShare(quantity: Quantity): Quantity {
  const { low, high, dimension, noun } = quantity;
  const isFraction = dimension === 'count' && high <= 1 && !noun;
  return isFraction ? { ...quantity, low: low * 100, high: high * 100, dimension: 'share' } : quantity;
}

function limitCues(ours: Quantity, theirs: Quantity, upper: Side, { reading }: Side): Cues {
  const nouns = ours.noun && theirs.noun ? (isSame(ours.noun, theirs.noun) ? 'same' : 'differ') : 'absent';
  const all = reading.claims.flatMap(({ quantities }) => quantities);
  return {
    limit: 1,
    staple: Number(overlapOf(upper.claim.terms.filter(isStaple), reading.terms).shared > 0),
    upperExact: Number(ours.bound === 'exactly'),
    [`lower:${theirs.bound === 'exactly' ? 'exact' : theirs.bound === ours.bound ? 'looser' : 'contrary'}`]: 1,
    [`nouns:${isBare(ours) ? nouns : 'unit'}`]: 1,
    ratio: Math.abs(Math.log((theirs.high + 1e-3) / (ours.high + 1e-3))),
    mixedUnits: Number(ours.dimension !== theirs.dimension),
    article: Number(isArticle(ours) || isArticle(theirs)),
    lowerAlsoAgrees: Number(all.some((other) => areComparable(ours, other) && !breaks(ours, other))),
  };
}

export function limit(upper: Side, lower: Side): Clash[] {
  if (upper.claim.isDenied || lower.claim.isDenied) return [];
  const isCapped = upper.claim.quantities.some(({ bound }) => bound === 'most');
  if (isCapped && lower.claim.quantities.length === 0 && lower.reading.markers.has('endless'))
    return [{ rivals: [], cues: { limit: 1, endless: 1, 'lower:looser': 1 } }];
  return upper.claim.quantities.flatMap((ours) =>
    lower.claim.quantities
      .map((theirs) => (ours.dimension === 'share' ? asShare(theirs) : theirs))
      .filter((theirs) => areComparable(ours, theirs) && breaks(ours, theirs) && !areComplements(ours, theirs))
      .map((theirs) => ({ rivals: [], cues: limitCues(ours, theirs, upper, lower) })),
  );
}
