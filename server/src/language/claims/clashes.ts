// The ways in which two claims can fail to hold together. Whether they are about the same thing is weighed later.
import type { Claim, Reading } from './claims';
import type { Option } from './lexicon';
import { isSame, overlapOf } from './overlap';
import type { Quantity } from './quantities';
import type { Term } from './terms';

export type Cues = Record<string, number>;

export interface Clash {
  readonly kind: 'opposite' | 'choice' | 'limit';
  readonly upper: Claim;
  readonly lower: Claim;
  /** The terms in dispute, which are not expected to match. */
  readonly rivals: readonly Term[];
  readonly cues: Cues;
}

function opposite(upper: Claim, lower: Claim, above: Reading, below: Reading): Clash[] {
  if (upper.isDenied === lower.isDenied) return [];
  const [no, yes] = upper.isDenied ? [upper, lower] : [lower, upper];
  const [noReading, yesReading] = upper.isDenied ? [above, below] : [below, above];
  const focus = overlapOf(no.focus, yes.terms);
  if (focus.shared === 0) return [];
  const conceded = yesReading.claims
    .filter(({ isDenied, form }) => isDenied && form !== 'gate')
    .flatMap(({ terms }) => terms);
  const offered = noReading.claims.filter(({ isDenied }) => !isDenied).flatMap(({ terms }) => terms);
  const yesFocus = overlapOf(yes.focus, no.terms);
  const unmet = no.focus.filter((term) => overlapOf([term], yesReading.terms).shared === 0);
  const cues = {
    focusShare: focus.share,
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
      if (!theirs || chosenIn(above).some((term) => isSame(term, theirs))) continue;
      const topic = group.slice(0, group.indexOf(':'));
      const namesTopic = ({ terms }: Reading): number =>
        Number(terms.some(({ meaning }) => meaning.subjects.includes(topic)));
      const isPlain = (term: Term): boolean => term.isName || term.meaning.subjects.length === 1;
      const cues = {
        lowerAlsoAgrees: Number(chosenIn(below).some((term) => isSame(term, ours))),
        upperOffersMore: Number(chosenIn(above).some((term) => isInGroup(term) && !isSame(term, ours))),
        names: Number(ours.isName) + Number(theirs.isName),
        ambiguous: Number(!isPlain(ours)) + Number(!isPlain(theirs)),
        alsoScopes: Number(ours.meaning.scopes.length > 0 && theirs.meaning.scopes.length > 0),
        topicNamed: namesTopic(above) + namesTopic(below),
        inFocus: Number(upper.focus.includes(ours)) + Number(lower.focus.includes(theirs)),
      };
      clashes.push({ kind: 'choice', upper, lower, rivals: [ours, theirs], cues });
    }
  }
  return clashes;
}

/** A tighter limit below is a refinement; a looser one lets through what the upper rule forbids. */
function breaks(upper: Quantity, lower: Quantity): boolean {
  if (upper.bound === 'most') return lower.high > upper.high;
  if (upper.bound === 'least') return lower.low < upper.low;
  return lower.high > upper.high || lower.low < upper.low;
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

export function clashesBetween(above: Reading, below: Reading): Clash[] {
  return above.claims.flatMap((upper) =>
    below.claims.flatMap((lower) => [
      ...opposite(upper, lower, above, below),
      ...choice(upper, lower, above, below),
      ...limit(upper, lower, below),
    ]),
  );
}
