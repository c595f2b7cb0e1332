// The evidence that two clashing claims are about the same thing, and both meant as rules.
import type { Clash, Cues, Side } from './clashes/clash';
import { isAtHome, isEchoed, isSame, overlapOf, presenceOf } from './overlap';
import { isPause } from './pieces';
import { isAbout, isTelling, isUnambiguous, type Term } from './terms';
import type { Marker } from './vocabulary/markers';

const TELLING_MARKERS: readonly Marker[] = [
  'firm',
  'only',
  'every',
  'permit',
  'freely',
  'soft',
  'default',
  'customer',
  'like',
  'excess',
  'hunt',
  'story',
];

const isProduct = ({ meaning }: Term): boolean => meaning.register === 'product';
const isAsking = (term: Term): boolean => isAbout(term, 'ask');

/** What one side says that the other does not. */
function ownCues({ claim, reading }: Side, terms: readonly Term[], other: Side, rival: Term | undefined): Cues {
  const said = [...other.reading.terms, ...other.reading.setting];
  const missing = (test: (term: Term) => boolean): number => overlapOf(terms.filter(test), said).missing;
  const [opening] = terms;
  const meetings = [rival, terms.find((term) => presenceOf(term, said) > 0)];
  const firstShared = Math.min(...meetings.map((term) => term?.start ?? Number.POSITIVE_INFINITY));
  const cues: Cues = {
    share: overlapOf(terms, said).share,
    tellingShare: overlapOf(terms.filter(isTelling), said).share,
    missing: missing(() => true),
    claimMissing: missing((term) => claim.terms.includes(term)),
    known: missing((term) => isTelling(term) && term.meaning.isKnown),
    foreign: missing(({ meaning }) => !meaning.isKnown),
    product: missing(isProduct),
    unechoed: missing((term) => !isEchoed(term, other.reading.words)),
    related: missing((term) => isAtHome(term, said)),
    unrelated: missing((term) => isTelling(term) && !isAtHome(term, said)),
    technical: missing((term) => isUnambiguous(term) && term.meaning.fields.length > 0),
    common: missing((term) => !isTelling(term)),
    before: missing((term) => isTelling(term) && term.start < firstShared),
    placed: missing((term) => reading.places.includes(term)),
    placedShared: overlapOf(reading.places, said).shared,
    hasCondition: Number(reading.conditions.length > 0),
    unmet: Number(reading.isFallback),
    pauses: reading.words.filter(({ text }) => isPause(text)).length,
    listing: Number(reading.words.filter(({ text }) => text === ',' || text === '、').length > 1),
    claims: reading.claims.length,
    names: missing(({ isName }) => isName),
    scopes: missing(({ meaning }) => meaning.scopes.length > 0),
    topic: missing((term) => claim.terms.includes(term) && term.start < ((rival ?? claim.focus[0])?.start ?? 0)),
    opening: missing((term) => term === opening),
    foreignOpening: missing((term) => term === opening && (!term.meaning.isKnown || isProduct(term))),
    condition: 1 - overlapOf(reading.conditions, said).share,
    laterClaim: Number(
      claim.form === 'plain' &&
        reading.claims[0]?.terms[0]?.start !== claim.terms[0]?.start &&
        claim.siblings.length === 0,
    ),
    indirect: Number(claim.form === 'removed' || claim.form === 'condition' || claim.form === 'rejected'),
    permits: Number(claim.isPermitted),
    exception: Number(reading.exceptions.length > 0 && !reading.exceptions.some(isAsking)),
    code: Number(terms.some(({ code }) => code)),
  };
  for (const marker of TELLING_MARKERS) if (reading.markers.has(marker)) cues[marker] = 1;
  return cues;
}

/** The weight of a word that stands right beside a shared one, and that the other side lacks. */
function ownNeighbour(terms: readonly Term[], at: number, step: 1 | -1, others: readonly Term[]): number {
  const [shared, neighbour] = [terms[at] as Term, terms[at + step]];
  const gap = neighbour && Math.max(shared.start, neighbour.start) - Math.min(shared.end, neighbour.end);
  return neighbour && gap !== undefined && gap <= 1 && presenceOf(neighbour, others) === 0
    ? neighbour.meaning.weight
    : 0;
}

/** "Access tokens" and "refresh tokens" share a word, but each side narrows it in its own way. */
function narrowingCues(ours: readonly Term[], theirs: readonly Term[]): Cues {
  const cues = { upperNarrows: 0, lowerNarrows: 0, bothNarrow: 0, lowerCompounds: 0, bothCompound: 0, sameOrder: 0 };
  const raise = (name: keyof typeof cues, value: number): void => {
    cues[name] = Math.max(cues[name], value);
  };
  for (const [at, term] of ours.entries()) {
    const there = theirs.findIndex((other) => isSame(term, other));
    if (there < 0) continue;
    const [upper, lower] = [ownNeighbour(ours, at, -1, theirs), ownNeighbour(theirs, there, -1, ours)];
    raise('upperNarrows', upper);
    raise('lowerNarrows', lower);
    raise('bothNarrow', Math.min(upper, lower));
    raise('lowerCompounds', ownNeighbour(theirs, there, 1, ours));
    raise('bothCompound', Math.min(ownNeighbour(theirs, there, 1, ours), ownNeighbour(ours, at, 1, theirs)));
    const [next, theirNext] = [ours[at + 1], theirs[there + 1]];
    raise('sameOrder', Number(next !== undefined && theirNext !== undefined && isSame(next, theirNext)));
  }
  return cues;
}

/** The words of the clauses that follow the claim's own, where an exception is often made without saying so. */
function afterPause({ claim, reading: { words } }: Side): Term[] {
  const pause = words.findIndex(({ text, start }) => isPause(text) && start > (claim.terms.at(-1)?.start ?? 0));
  return pause < 0 ? [] : words.slice(pause).filter((term) => !claim.siblings.includes(term));
}

function pairCues(upper: Side, lower: Side, ours: readonly Term[], rivals: readonly Term[]): Cues {
  const [above, below] = [upper.reading, lower.reading];
  const asks = ({ reading }: Side): boolean =>
    reading.claims.some(({ isDenied, terms }) => !isDenied && terms.some(isAsking));
  const isGated = asks(upper) || above.markers.has('freely') || above.exceptions.some(isAsking);
  return {
    shared: overlapOf(ours, below.terms).shared,
    plainShared: overlapOf(ours.filter(isUnambiguous), below.terms).shared,
    settingMissing: Math.min(overlapOf(above.setting, [...below.terms, ...below.setting]).missing, 3),
    sameScope: Number(above.scopes.some((scope) => below.scopes.includes(scope))),
    upperGated: Number(isGated),
    bothAsk: Number(isGated && asks(lower)),
    bothHaveDenials: Number([above, below].every(({ claims }) => claims.some(({ isDenied }) => isDenied))),
    elsewhereShared: overlapOf(
      afterPause(upper).filter((term) => !rivals.includes(term)),
      below.terms.filter((term) => presenceOf(term, upper.claim.terms) === 0),
    ).shared,
    bothCount: Number([upper, lower].every(({ claim }) => claim.quantities.length > 0)),
    exceptionShared: overlapOf(above.exceptions, below.terms).shared,
    exceptionRelated: Number(above.exceptions.some((term) => isAtHome(term, below.terms))),
    twoLanguages: Number(above.isChinese !== below.isChinese),
    chinese: Number(below.isChinese),
  };
}

export function cuesOf(upper: Side, lower: Side, { rivals, cues: own }: Clash): Cues {
  const [ours = [], theirs = []] = [upper, lower].map(({ claim, reading }) =>
    reading.terms.filter((term) => !rivals.includes(term) && !claim.siblings.includes(term)),
  );
  const above = ownCues(upper, ours, lower, rivals[0]);
  const below = ownCues(lower, theirs, upper, rivals[1]);
  const cues: Cues = { ...own, ...pairCues(upper, lower, ours, rivals), ...narrowingCues(ours, theirs) };
  for (const name in above) cues[`upper:${name}`] = above[name] as number;
  for (const name in below) cues[`lower:${name}`] = below[name] as number;
  for (const name of [
    'share',
    'missing',
    'known',
    'names',
    'opening',
    'topic',
    'unrelated',
    'before',
    'placed',
    'scopes',
  ]) {
    cues[`both:${name}`] = Math.min(above[name] ?? 0, below[name] ?? 0);
  }
  // What a project adds to a staple from the same field only spells it out: "strings use double quotes".
  if (own.staple) cues.spelledOut = (below.missing ?? 0) - (below.unrelated ?? 0);
  cues.allMissing = (above.missing ?? 0) + (below.missing ?? 0);
  return cues;
}
