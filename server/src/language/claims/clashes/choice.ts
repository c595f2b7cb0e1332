// Each rule picks another of several things that exclude each other.
import { overlapOf, presenceOf } from '../overlap';
import { isAbout, isTelling, type Term } from '../terms';
import { type Clash, isDemand, type Side, termsSaid } from './clash';

const isInPath = ({ code }: Term): boolean => code !== undefined && /\w[./]\w/.test(code);
const isPlain = ({ isName, meaning }: Term): boolean => isName || (meaning.subjects.length === 1 && !meaning.register);

/** In "Python: spaces" and "Go: tabs" the languages are no rivals: they say where each rule holds. */
function choosesElse({ reading }: Side, rival: Term, other: Side): boolean {
  return reading.terms.some(
    (term) => term !== rival && term.meaning.options.length > 0 && presenceOf(term, other.reading.terms) < 1,
  );
}

function rivalryIn(group: string, ours: Term, upper: Side, lower: Side): Clash[] {
  const isInGroup = (term: Term): boolean => term.meaning.options.some((option) => option.group === group);
  const isAlike = (a: Term, b: Term): boolean =>
    a.meaning.options.some((option) => option.group === group && b.meaning.options.includes(option));
  const theirs = lower.claim.terms.findLast(isInGroup);
  if (!theirs || termsSaid(upper, 'wanted').some((term) => isAlike(term, theirs))) return [];
  const areScopes = ours.meaning.scopes.length > 0 && theirs.meaning.scopes.length > 0;
  if (areScopes && choosesElse(upper, ours, lower) && choosesElse(lower, theirs, upper)) return [];
  const topic = group.slice(0, group.indexOf(':'));
  const namesTopic = ({ reading }: Side): number => Number(reading.terms.some((term) => isAbout(term, topic)));
  const cues = {
    choice: 1,
    lowerAlsoAgrees: Number(termsSaid(lower, 'wanted').some((term) => isAlike(term, ours))),
    upperOffersMore: Number(termsSaid(upper, 'wanted').some((term) => isInGroup(term) && !isAlike(term, ours))),
    names: Number(ours.isName) + Number(theirs.isName),
    ambiguous: Number(!isPlain(ours)) + Number(!isPlain(theirs)),
    alsoScopes: Number(areScopes && topic === 'code'),
    topicNamed: namesTopic(upper) + namesTopic(lower),
    inPath: Number(isInPath(ours) || isInPath(theirs)),
    inFocus: Number(upper.claim.focus.includes(ours)) + Number(lower.claim.focus.includes(theirs)),
  };
  return [{ rivals: [ours, theirs], cues }];
}

/** Where the upper rule allows one thing only, any other name in its place is a rival, in the vocabulary or not. */
function unlistedRivalry(upper: Side, lower: Side): Clash[] {
  const ownName = ({ claim }: Side, { reading }: Side): Term | undefined =>
    claim.terms.findLast(
      (term) =>
        term.isName && isTelling(term) && term.meaning.scopes.length === 0 && presenceOf(term, reading.terms) === 0,
    );
  const [ours, theirs] = [ownName(upper, lower), ownName(lower, upper)];
  if (!ours || !theirs || (ours.meaning.isKnown && theirs.meaning.isKnown)) return [];
  if (overlapOf(upper.claim.terms.filter(isTelling), lower.claim.terms).shared === 0) return [];
  return [
    { rivals: [ours, theirs], cues: { choice: 1, unlisted: 1, inPath: Number(isInPath(ours) || isInPath(theirs)) } },
  ];
}

export function choice(upper: Side, lower: Side): Clash[] {
  if (!isDemand(upper) || lower.claim.isDenied || lower.claim.form === 'removed') return [];
  const listed = upper.claim.terms.flatMap((ours) =>
    ours.meaning.options.flatMap(({ group }) => rivalryIn(group, ours, upper, lower)),
  );
  return listed.length === 0 && upper.reading.markers.has('only') ? unlistedRivalry(upper, lower) : listed;
}
