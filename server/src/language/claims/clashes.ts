// The ways in which two claims can fail to hold together. Whether they are about the same thing is weighed later.
import { type Claim, isTelling, type Reading } from './claims';
import { isExcused } from './excuses';
import type { Option } from './lexicon';
import { anyNested, foldersIn, isSame, overlapOf, presenceOf } from './overlap';
import type { Quantity } from './quantities';
import type { Term } from './terms';

const PUTTING = ['store', 'write', 'add', 'move'];

export type Cues = Record<string, number>;

export interface Clash {
  readonly kind: 'opposite' | 'choice' | 'limit' | 'place';
  readonly upper: Claim;
  readonly lower: Claim;
  /** The terms in dispute, which are not expected to match. */
  readonly rivals: readonly Term[];
  readonly cues: Cues;
}

const isUnambiguous = (term: Term): boolean => isTelling(term) && !term.meaning.register;

function opposite(upper: Claim, lower: Claim, above: Reading, below: Reading): Clash[] {
  // What one rule wants first, the other puts off.
  const isReordered = !upper.isDenied && !lower.isDenied && upper.turn === 'first' && lower.turn === 'later';
  if ((upper.isDenied === lower.isDenied && !isReordered) || upper.form === 'condition') return [];
  const [no, yes] = upper.isDenied ? [upper, lower] : [lower, upper];
  const [noReading, yesReading] = upper.isDenied ? [above, below] : [below, above];
  const focus = overlapOf(no.focus, yes.terms);
  if (focus.shared === 0 && overlapOf(no.terms.filter(isTelling), yes.terms).shared === 0) return [];
  const conceded = yesReading.claims
    .filter(({ isDenied, form }) => isDenied && form !== 'gate')
    .flatMap(({ terms }) => terms);
  const offered = noReading.claims.filter(({ isDenied }) => !isDenied).flatMap(({ terms }) => terms);
  const yesFocus = overlapOf(yes.focus, no.terms);
  const unmet = no.focus.filter((term) => overlapOf([term], yesReading.terms).shared === 0);
  const cues = {
    reordered: Number(isReordered),
    focusShare: focus.share,
    tellingFocusShare: overlapOf(no.focus.filter(isTelling), yesReading.terms).share,
    tellingFocusWhole: Number(overlapOf(no.focus.filter(isTelling), yesReading.terms).missing < 0.5),
    tellingDemandShare: overlapOf(yes.focus.filter(isTelling), noReading.terms).share,
    topicMissing: Math.min(2, overlapOf(no.terms.filter((term) => !no.focus.includes(term)), yesReading.terms).missing),
    plainMatch: Math.min(2, overlapOf(no.focus.filter(isUnambiguous), yes.terms.filter(isUnambiguous)).shared),
    nameMatch: Math.min(1, overlapOf(no.focus.filter(({ isName }) => isName), yes.terms.filter(({ isName }) => isName)).shared),
    onlyCommonMatch: Number(overlapOf(no.focus.filter(isTelling), yes.terms).shared === 0),
    focusWhole: Number(focus.share > 0.99),
    focusShared: Math.min(focus.shared, 2),
    focusMissing: Math.min(focus.missing, 2),
    knownFocusUnmet: Number(unmet.some(({ meaning }) => meaning.weight === 1 && meaning.isKnown)),
    lastOfFocus: overlapOf(no.focus.slice(-1), yes.terms).share,
    firstOfFocus: overlapOf(no.focus.slice(0, 1), yes.terms).share,
    deniedShare: overlapOf(no.terms, yesReading.terms).share,
    demandShare: yesFocus.share,
    demandWhole: Number(yesFocus.share > 0.99),
    demandMissing: Math.min(yesFocus.missing, 2),
    bothDeny: overlapOf(no.focus, conceded).share,
    bothDemand: overlapOf(yes.focus, offered).share,
    [`${upper.isDenied ? 'upper' : 'lower'}Denies`]: 1,
    [`${upper.isDenied ? 'upper' : 'lower'}DeniesFocus`]: focus.share,
    [`${upper.isDenied ? 'upper' : 'lower'}DeniesDemand`]: yesFocus.share,
    [`denial:${no.form}`]: 1,
    [`demand:${yes.form}`]: 1,
  };
  return [{ kind: 'opposite', upper, lower, rivals: [], cues }];
}

const chosenIn = ({ claims }: Reading): Term[] => claims.flatMap(({ isDenied, terms }) => (isDenied ? [] : terms));

function choice(upper: Claim, lower: Claim, above: Reading, below: Reading): Clash[] {
  if (upper.isDenied || lower.isDenied) return [];
  const clashes: Clash[] = [];
  for (const ours of upper.terms) {
    for (const { group } of ours.meaning.options) {
      const isInGroup = (term: Term): boolean => term.meaning.options.some((option: Option) => option.group === group);
      const theirs = lower.terms.findLast(isInGroup);
      const isAlike = (a: Term, b: Term): boolean =>
        a.meaning.options.some((option) => option.group === group && b.meaning.options.includes(option));
      if (!theirs || chosenIn(above).some((term) => isAlike(term, theirs))) continue;
      const topic = group.slice(0, group.indexOf(':'));
      const namesTopic = ({ terms }: Reading): number =>
        Number(terms.some(({ meaning }) => meaning.subjects.includes(topic)));
      const isPlain = (term: Term): boolean => term.isName || (term.meaning.subjects.length === 1 && !term.meaning.register);
      const cues = {
        lowerAlsoAgrees: Number(chosenIn(below).some((term) => isAlike(term, ours))),
        upperOffersMore: Number(chosenIn(above).some((term) => isInGroup(term) && !isAlike(term, ours))),
        names: Number(ours.isName) + Number(theirs.isName),
        ambiguous: Number(!isPlain(ours)) + Number(!isPlain(theirs)),
        alsoScopes: Number(ours.meaning.scopes.length > 0 && theirs.meaning.scopes.length > 0),
        topicNamed: namesTopic(above) + namesTopic(below),
        [`topic:${topic}`]: 1,
        inPath: Number([ours, theirs].some(({ code }) => /\w[./]\w/.test(code ?? ''))),
        inFocus: Number(upper.focus.includes(ours)) + Number(lower.focus.includes(theirs)),
      };
      clashes.push({ kind: 'choice', upper, lower, rivals: [ours, theirs], cues });
    }
  }
  return clashes;
}

/** A tighter limit below is a refinement; a looser one lets through what the upper rule forbids. */
function breaks(upper: Quantity, lower: Quantity): boolean {
  const areVersions = upper.dimension === 'version' || lower.dimension === 'version';
  const gap = areVersions && upper.release && lower.release ? lower.release - upper.release : undefined;
  const isOver = (gap ?? lower.high - upper.high) > 0;
  const isUnder = (gap ?? lower.low - upper.low) < 0;
  return (isOver && upper.bound !== 'least') || (isUnder && upper.bound !== 'most');
}

function limit(upper: Claim, lower: Claim, below: Reading): Clash[] {
  if (upper.isDenied || lower.isDenied) return [];
  const isBare = ({ dimension }: Quantity): boolean => dimension === 'count' || dimension === 'version';
  return upper.quantities.flatMap((ours) => {
    const isComparable = (theirs: Quantity): boolean =>
      ours.dimension === theirs.dimension || (isBare(ours) && isBare(theirs));
    return lower.quantities
      .filter((theirs) => isComparable(theirs) && breaks(ours, theirs))
      .map((theirs): Clash => {
        const nouns = ours.noun && theirs.noun ? (isSame(ours.noun, theirs.noun) ? 'same' : 'differ') : 'absent';
        const all = below.claims.flatMap(({ quantities }) => quantities);
        const cues = {
          [`upper:${ours.bound === 'exactly' ? 'exact' : 'bound'}`]: 1,
          [`lower:${theirs.bound === 'exactly' ? 'exact' : theirs.bound === ours.bound ? 'looser' : 'contrary'}`]: 1,
          [`nouns:${isBare(ours) ? nouns : 'unit'}`]: 1,
          mixedUnits: Number(ours.dimension !== theirs.dimension),
          article: Number([ours, theirs].some((one) => one.high === 1 && one.bound === 'exactly' && isBare(one))),
          otherNumberAgrees: Number(all.some((other) => isComparable(other) && !breaks(ours, other))),
        };
        return { kind: 'limit', upper, lower, rivals: [], cues };
      });
  });
}

/** Where the upper rule allows one thing only, any other name in its place is a rival, listed or not. */
function unlistedChoice(upper: Claim, lower: Claim, above: Reading, below: Reading): Clash[] {
  if (upper.isDenied || lower.isDenied || !above.markers.has('only')) return [];
  const ownName = (claim: Claim, other: Reading): Term | undefined =>
    claim.terms.findLast((term) => term.isName && isTelling(term) && term.meaning.scopes.length === 0 && presenceOf(term, other.terms) === 0);
  const [ours, theirs] = [ownName(upper, below), ownName(lower, above)];
  if (!ours || !theirs || (ours.meaning.isKnown && theirs.meaning.isKnown)) return [];
  const keepsOurs = below.terms.some((term) => term.meaning.options.length > 0 && presenceOf(term, above.terms) === 1);
  return [{ kind: 'choice', upper, lower, rivals: [ours, theirs], cues: { unlisted: 1, lowerAlsoAgrees: Number(keepsOurs) } }];
}

/** Two different folders for the same thing. */
function place(upper: Claim, lower: Claim): Clash[] {
  const [ours, theirs] = [foldersIn(upper.terms), foldersIn(lower.terms)];
  if (upper.isDenied || lower.isDenied || ours.length === 0 || theirs.length === 0 || anyNested(ours, theirs)) return [];
  const rivals = [...upper.terms, ...lower.terms].filter((term) => foldersIn([term]).length > 0);
  const puts = ({ terms }: Claim): number =>
    Number(terms.some(({ meaning, code }) => !code && meaning.subjects.some((subject) => PUTTING.includes(subject))));
  return [{ kind: 'place', upper, lower, rivals, cues: { upperPuts: puts(upper), lowerPuts: puts(lower) } }];
}

export function clashesBetween(above: Reading, below: Reading): Clash[] {
  if (isExcused(above, below)) return [];
  return above.claims.flatMap((upper) =>
    below.claims.flatMap((lower) => [
      ...opposite(upper, lower, above, below),
      ...choice(upper, lower, above, below),
      ...unlistedChoice(upper, lower, above, below),
      ...limit(upper, lower, below),
      ...place(upper, lower),
    ]),
  );
}
