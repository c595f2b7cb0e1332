// The evidence that two clashing claims are about the same thing, in the same place, and both meant as rules.
import { isAsking, isTelling, type Reading } from './claims';
import type { Clash, Cues } from './clashes';
import { anyNested, foldersIn, isSame, overlapOf, presenceOf } from './overlap';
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
  'excess',
  'hunt',
  'story',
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
  const [ourFolders = [], theirFolders = []] = [above, below].map(({ terms }) => foldersIn(terms.filter((term) => !rivals.includes(term))));
  if (ourFolders.length > 0 && theirFolders.length > 0 && !anyNested(ourFolders, theirFolders)) cues.otherScope = 1;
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
  const known = (one: Reading, other: Reading): number =>
    overlapOf(undisputed(one.terms).filter((term) => isTelling(term) && term.meaning.isKnown), [...other.terms, ...other.setting]).missing;
  const ownNames = (one: Reading, other: Reading): number =>
    Math.min(1, overlapOf(undisputed(one.terms).filter(({ isName }) => isName), other.terms).missing);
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
    lowerProduct: Math.min(2, overlapOf(below.terms.filter(({ meaning }) => meaning.register === 'product'), above.terms).missing),
    upperProduct: Math.min(2, overlapOf(above.terms.filter(({ meaning }) => meaning.register === 'product'), below.terms).missing),
    upperKnownMissing: known(above, below),
    lowerKnownMissing: known(below, above),
    bothKnownMissing: Math.min(known(above, below), known(below, above)),
    upperTellingShare: overlapOf(undisputed(above.terms).filter(isTelling), [...below.terms, ...below.setting]).share,
    lowerTellingShare: overlapOf(undisputed(below.terms).filter(isTelling), above.terms).share,
    bothOwnNames: Math.min(ownNames(above, below), ownNames(below, above)),
    upperOwnNames: ownNames(above, below),
    upperOpensKnown: opening(above, below) * Number(above.terms[0]?.meaning.isKnown ?? 0),
    lowerOpensForeign: opening(below, above) * Number(!below.terms[0]?.meaning.isKnown || below.terms[0].meaning.register === 'product'),
    lowerOpensCommon: Number(below.terms[0]?.meaning.weight === 0.3),
    lowerTopic: Math.min(2, overlapOf(undisputed(lower.terms).filter((term) => term.start < ((rivals[1] ?? lower.focus[0])?.start ?? 0)), above.terms).missing),
    upperTopic: Math.min(2, overlapOf(undisputed(upper.terms).filter((term) => term.start < ((rivals[0] ?? upper.focus[0])?.start ?? 0)), below.terms).missing),
    mutualShare: Math.min(ours.share, theirs.share),
    allMissing: ours.missing + theirs.missing,
    conditionClaim: Number(lower.form === 'condition' || upper.form === 'condition'),
    chinese: Number(below.isChinese),
    lowerNames: Number(below.terms.some(({ isName }) => isName)),
    lowerCode: Number(below.terms.some(({ code }) => code)),
    plainShared: Math.min(2, overlapOf(undisputed(above.terms).filter(({ meaning }) => meaning.weight === 1 && !meaning.register), below.terms).shared),
    upperLaterClaim: Number(above.claims.indexOf(upper) > 0 && upper.form === 'plain'),
    lowerLaterClaim: Number(below.claims.indexOf(lower) > 0 && lower.form === 'plain'),
    upperPermits: Number(upper.isPermitted),
    lowerPermits: Number(lower.isPermitted),
    twoLanguages: Number(above.isChinese !== below.isChinese),
    ...narrowing(undisputed(above.terms), undisputed(below.terms)),
  };
}

function conditionCues(above: Reading, below: Reading): Cues {
  const asks = ({ claims }: Reading): boolean =>
    claims.some(({ isDenied, terms }) => !isDenied && terms.some(isAsking));
  const isGated = above.exceptions.some(isAsking);
  const exception = overlapOf(above.exceptions, [...below.terms, ...below.setting]);
  return {
    upperException: Number(!isGated && (above.exceptions.length > 0 || above.markers.has('except') || above.markers.has('excepted'))),
    upperGated: Number(isGated),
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

export function cuesOf(above: Reading, below: Reading, clash: Clash): Cues {
  const cues: Cues = {
    [clash.kind]: 1,
    ...clash.cues,
    ...subjectCues(above, below, clash),
    ...scopeCues(above, below, clash.rivals),
    ...conditionCues(above, below),
  };
  for (const marker of TELLING_MARKERS) {
    if (above.markers.has(marker)) cues[`upper:${marker}`] = 1;
    if (below.markers.has(marker)) cues[`lower:${marker}`] = 1;
  }
  return cues;
}
