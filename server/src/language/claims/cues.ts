// The evidence that two clashing claims are about the same thing, in the same place, and both meant as rules.
import { isAsking, type Reading } from './claims';
import type { Clash, Cues } from './clashes';
import { isSame, overlapOf, presenceOf } from './overlap';
import type { Term } from './terms';
import type { Marker } from './vocabulary/markers';

const TELLING_MARKERS: readonly Marker[] = [
  'firm',
  'only',
  'every',
  'permit',
  'freely',
  'soft',
  'default',
  'defer',
  'customer',
  'like',
];

function scopeCues(above: Reading, below: Reading, rivals: readonly Term[]): Cues {
  const disputed = rivals.flatMap(({ meaning }) => meaning.scopes);
  const [ours = [], theirs = []] = [above, below].map(({ scopes }) =>
    scopes.filter((scope) => !disputed.includes(scope)),
  );
  const cues: Cues = {};
  for (const { group } of ours) {
    const others = theirs.filter((scope) => scope.group === group);
    if (others.length === 0) cues.upperScoped = 1;
    else if (others.some((scope) => ours.includes(scope))) cues.sameScope = 1;
    else cues.otherScope = cues[`otherScope:${group.slice(0, group.indexOf(':'))}`] = 1;
  }
  if (theirs.some(({ group }) => !ours.some((scope) => scope.group === group))) cues.lowerScoped = 1;
  return cues;
}

/** "Access tokens" and "refresh tokens" share a word, but each side narrows it in its own way. */
function narrowing(ours: readonly Term[], theirs: readonly Term[]): Cues {
  const cues: Cues = {};
  const isOwn = (term: Term | undefined, next: Term, others: readonly Term[]): boolean =>
    term !== undefined &&
    term.meaning.weight > 0.3 &&
    Math.abs(Math.max(term.start, next.start) - Math.min(term.end, next.end)) <= 1 &&
    presenceOf(term, others) === 0;
  for (const [at, term] of ours.entries()) {
    const there = theirs.findIndex((other) => isSame(term, other));
    const twin = theirs[there];
    if (!twin) continue;
    const [upper, lower] = [isOwn(ours[at - 1], term, theirs), isOwn(theirs[there - 1], twin, ours)];
    if (upper || lower) cues[upper && lower ? 'bothNarrow' : upper ? 'upperNarrows' : 'lowerNarrows'] = 1;
    if (isOwn(theirs[there + 1], twin, ours)) cues.lowerCompounds = 1;
    const [next, twinNext] = [ours[at + 1], theirs[there + 1]];
    if (next && twinNext && isSame(next, twinNext)) cues.sameOrder = 1;
  }
  return cues;
}

function subjectCues(above: Reading, below: Reading, { upper, lower, rivals }: Clash): Cues {
  const undisputed = (terms: readonly Term[]): Term[] => terms.filter((term) => !rivals.includes(term));
  const ours = overlapOf(undisputed(above.terms), [...below.terms, ...below.setting]);
  const theirs = overlapOf(undisputed(below.terms), [...above.terms, ...above.setting]);
  const ourClaim = overlapOf(undisputed(upper.terms), below.terms);
  const theirClaim = overlapOf(undisputed(lower.terms), above.terms);
  const foreign = (one: Reading, other: Reading): number =>
    Math.min(
      3,
      overlapOf(
        one.terms.filter(({ meaning }) => !meaning.isKnown),
        other.terms,
      ).missing,
    );
  const opening = (one: Reading, other: Reading): number =>
    Math.min(1, overlapOf(undisputed(one.terms.slice(0, 1)), other.terms).missing);
  return {
    shared: Math.min(ours.shared, 3) / 2,
    nothingShared: Number(ours.shared === 0),
    upperShare: ours.share,
    lowerShare: theirs.share,
    upperWhole: Number(ours.missing < 0.7),
    lowerWhole: Number(theirs.missing < 0.7),
    upperMissing: ours.missing / 2,
    lowerMissing: theirs.missing / 2,
    bothMissing: Math.min(ours.missing, theirs.missing) / 2,
    upperClaimShare: ourClaim.share,
    lowerClaimShare: theirClaim.share,
    upperForeign: foreign(above, below) / 2,
    lowerForeign: foreign(below, above) / 2,
    upperOpening: opening(above, below),
    lowerOpening: opening(below, above),
    bothOpenings: opening(above, below) * opening(below, above),
    twoLanguages: Number(above.isChinese !== below.isChinese),
    ...narrowing(undisputed(above.terms), undisputed(below.terms)),
  };
}

function conditionCues(above: Reading, below: Reading): Cues {
  const asks = ({ claims }: Reading): boolean =>
    claims.some(({ isDenied, terms }) => !isDenied && terms.some(isAsking));
  const exception = overlapOf(above.exceptions, [...below.terms, ...below.setting]);
  return {
    upperException: Number(above.markers.has('except') || above.markers.has('excepted')),
    exceptionMet: Math.min(1, exception.shared),
    lowerException: Number(below.exceptions.length > 0),
    upperCondition: 1 - overlapOf(above.conditions, below.terms).share,
    lowerCondition: 1 - overlapOf(below.conditions, above.terms).share,
    bothAsk: Number(asks(below) && (asks(above) || above.markers.has('freely') || above.exceptions.some(isAsking))),
    upperDeniesToo: Number(
      above.claims.some(({ isDenied }) => isDenied) && below.claims.some(({ isDenied }) => isDenied),
    ),
  };
}

/** Each cue counts once for all clashes, and once more for its kind of clash. */
export function cuesOf(above: Reading, below: Reading, clash: Clash): Cues {
  const general: Cues = {
    bias: 1,
    ...subjectCues(above, below, clash),
    ...scopeCues(above, below, clash.rivals),
    ...conditionCues(above, below),
  };
  for (const marker of TELLING_MARKERS) {
    if (above.markers.has(marker)) general[`upper:${marker}`] = 1;
    if (below.markers.has(marker)) general[`lower:${marker}`] = 1;
  }
  const cues = { ...general };
  for (const [name, value] of Object.entries({ ...general, ...clash.cues })) cues[`${clash.kind}/${name}`] = value;
  return cues;
}
