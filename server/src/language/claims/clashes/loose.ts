// The two speak of one thing, in words that the vocabulary cannot set against each other.
import { COMMON_WEIGHT } from '../lexicon';
import { overlapOf } from '../overlap';
import type { Reading } from '../reading';
import type { Meeting, Side } from './clash';

function stanceOf({ claim }: Side): string {
  if (claim.quantities.length > 0) return 'amount';
  return claim.isDenied ? 'no' : claim.isPermitted ? 'may' : 'yes';
}

const opening = (reading: Reading): Side | undefined => {
  const claim = reading.claims.find(({ form }) => form !== 'condition');
  return claim && { claim, reading };
};

export function loose(above: Reading, below: Reading): Meeting[] {
  const [upper, lower] = [opening(above), opening(below)];
  const shared = Math.max(overlapOf(above.terms, below.terms).shared, overlapOf(below.terms, above.terms).shared);
  if (!upper || !lower || shared < COMMON_WEIGHT) return [];
  const cues = {
    loose: 1,
    [`loose:${stanceOf(upper)}-${stanceOf(lower)}`]: 1,
    looseFocus: overlapOf(upper.claim.focus, below.terms).share,
  };
  return [{ upper, lower, clash: { rivals: [], cues } }];
}
