// The clashes between two sentences that nothing rules out beforehand.
import { memoize } from '../../common/memo';
import type { Claim } from './claims';
import { choice } from './clashes/choice';
import type { Cues, Meeting, Side } from './clashes/clash';
import { limit } from './clashes/limit';
import { loose } from './clashes/loose';
import { opposite } from './clashes/opposite';
import { place } from './clashes/place';
import { cuesOf } from './cues';
import { areApart } from './folders';
import { overlapOf } from './overlap';
import type { Reading } from './reading';
import { isAsking, isTelling, type Term } from './terms';

const KINDS = [opposite, choice, limit, place];

const sidesOf = (reading: Reading): Side[] => reading.claims.map((claim) => ({ claim, reading }));

/** The upper rule leaves room for the lower one, whatever else the two say. */
function isExcused(above: Reading, below: Reading): boolean {
  const exceptions = above.exceptions.filter((term) => isTelling(term) && !isAsking(term));
  const isFallback = above.isFallback && !above.markers.has('firm') && !above.claims.some(({ isDenied }) => isDenied);
  return (
    above.markers.has('defer') || isFallback || overlapOf(exceptions, [...below.terms, ...below.setting]).shared >= 0.9
  );
}

function haveOtherConditions(above: Reading, below: Reading): boolean {
  const isForeign = ({ conditions }: Reading, { terms }: Reading): boolean =>
    conditions.length > 0 && overlapOf(conditions, terms).shared === 0;
  return isForeign(above, below) && isForeign(below, above);
}

/** One is about production and the other about development, or the like. */
function holdElsewhere(above: Reading, below: Reading, rivals: readonly Term[]): boolean {
  const disputed = rivals.flatMap(({ meaning }) => meaning.scopes);
  const ours = above.scopes.filter((scope) => !disputed.includes(scope));
  const theirs = below.scopes.filter((scope) => !disputed.includes(scope));
  const isShared = (group: string): boolean => ours.some((scope) => scope.group === group && theirs.includes(scope));
  const isDivided = ours.some(({ group }) => theirs.some((scope) => scope.group === group) && !isShared(group));
  const undisputed = ({ terms }: Reading): Term[] => terms.filter((term) => !rivals.includes(term));
  return isDivided || haveOtherConditions(above, below) || areApart(undisputed(above), undisputed(below));
}

const spellingOf = memoize(({ isDenied, isPermitted, turn, terms, quantities }: Claim): string =>
  [
    isDenied,
    isPermitted,
    turn,
    ...terms.map(({ text }) => text),
    ...quantities.flatMap(({ low, high, bound, dimension }) => [low, high, bound, dimension]),
  ].join(),
);

const areAlike = (one: Claim, other: Claim | undefined): boolean =>
  other?.terms.length === one.terms.length && spellingOf(other) === spellingOf(one);

/**
 * The parts of one sentence may seem to clash, as in "time out at 30 minutes, warn at 25". To repeat one breaks no other.
 * The part before it may name its case, so that is repeated too.
 */
function isRepeated({ claim, reading }: Side, { claims }: Reading): boolean {
  const before = reading.claims[reading.claims.indexOf(claim) - 1];
  return claims.some((other, at) => areAlike(claim, other) && (!before || areAlike(before, claims[at - 1])));
}

/** `hasChance` spares the work of measuring a clash that its own cues already rule out. */
export function candidatesOf(above: Reading, below: Reading, hasChance: (cues: Cues) => boolean = () => true): Cues[] {
  if (isExcused(above, below)) return [];
  const newSides = sidesOf(below).filter((side) => !isRepeated(side, above));
  if (newSides.length === 0 && below.claims.length > 0) return [];
  const meetings: Meeting[] = [];
  for (const upper of sidesOf(above)) {
    for (const lower of newSides) {
      for (const kind of KINDS) for (const clash of kind(upper, lower)) meetings.push({ upper, lower, clash });
    }
  }
  const applies = ({ clash }: Meeting): boolean => !holdElsewhere(above, below, clash.rivals);
  const listed = meetings.filter(applies);
  const found = listed.length > 0 || !hasChance({ loose: 1 }) ? listed : loose(above, below).filter(applies);
  return found
    .filter(({ clash }) => hasChance(clash.cues))
    .map(({ upper, lower, clash }) => cuesOf(upper, lower, clash));
}
