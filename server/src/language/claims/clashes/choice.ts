// Each rule picks another of several things that exclude each other.
import { COMMON_WEIGHT } from '../lexicon';
import { isAtHome, isSame, overlapOf, presenceOf } from '../overlap';
import { isStapleChoice } from '../staples';
import { isAbout, isTelling, type Term } from '../terms';
import { type Clash, isDemand, type Side, termsSaid } from './clash';

const isInPath = ({ code }: Term): boolean => code !== undefined && /\w[./]\w|^\w+-[\w-]+$/.test(code);
const isGlobal = ({ reading }: Side): boolean =>
  reading.words.some((term) => isAbout(term, 'global') || / (?:-g|--global)\b/.test(term.code ?? ''));
/** 里 says where a rule holds. "In Go" may as well say what to write in. */
const isLocative = ({ reading }: Side): boolean => reading.markers.has('inside');
const isPlain = ({ isName, meaning }: Term): boolean => isName || (meaning.subjects.length === 1 && !meaning.register);

/** In "Python: spaces" and "Go: tabs" the languages are no rivals: they say where each rule holds. */
function choosesElse({ claim, reading }: Side, rival: Term, other: Side): boolean {
  if (claim.quantities.some(({ dimension }) => dimension !== 'version')) return true;
  return reading.terms.some(
    (term) =>
      term !== rival &&
      (term.meaning.options.length > 0 || (isTelling(term) && !term.meaning.isKnown && term.isName)) &&
      presenceOf(term, other.reading.terms) < 1,
  );
}

function rivalryIn(group: string, ours: Term, upper: Side, lower: Side): Clash[] {
  const isInGroup = (term: Term): boolean => term.meaning.options.some((option) => option.group === group);
  const isAlike = (a: Term, b: Term): boolean =>
    a.meaning.options.some((option) => option.group === group && b.meaning.options.includes(option));
  const theirs = lower.claim.terms.findLast(isInGroup);
  if (!theirs || termsSaid(upper, 'wanted').some((term) => isAlike(term, theirs))) return [];
  const areScopes = ours.meaning.scopes.length > 0 && theirs.meaning.scopes.length > 0;
  if (areScopes && upper.reading.places.includes(ours) && lower.reading.places.includes(theirs) && isLocative(upper))
    return [];
  if (areScopes && choosesElse(upper, ours, lower) && choosesElse(lower, theirs, upper)) return [];
  const topic = group.slice(0, group.indexOf(':'));
  // `npm install -g` fetches a tool, and says nothing of the project's package manager.
  if (topic === 'dependency' && isGlobal(lower) && !isGlobal(upper)) return [];
  const namesTopic = ({ reading }: Side): number => Number(reading.terms.some((term) => isAbout(term, topic)));
  const cues = {
    choice: 1,
    staple: Number(isStapleChoice(group)),
    tools: Number(ours.meaning.options.some((option) => option.group === group && option.isTool)),
    lowerAlsoAgrees: Number(termsSaid(lower, 'wanted').some((term) => isAlike(term, ours))),
    upperOffersMore: Number(termsSaid(upper, 'wanted').some((term) => isInGroup(term) && !isAlike(term, ours))),
    names: Number(ours.isName) + Number(theirs.isName),
    ambiguous: Number(!isPlain(ours)) + Number(!isPlain(theirs)),
    alsoScopes: Number(areScopes && topic === 'code'),
    topicNamed: namesTopic(upper) + namesTopic(lower),
    inPath: Number(isInPath(ours) || isInPath(theirs)),
    rivalsPlaced: Number(upper.reading.places.includes(ours)) + Number(lower.reading.places.includes(theirs)),
    rivalsOpen: Number(upper.reading.terms[0] === ours) + Number(lower.reading.terms[0] === theirs),
    inFocus: Number(upper.claim.focus.includes(ours)) + Number(lower.claim.focus.includes(theirs)),
  };
  // The other options that a rule turns down are part of the same dispute.
  const refused = [...termsSaid(upper, 'denied'), ...termsSaid(lower, 'denied')].filter(isInGroup);
  return [{ rivals: [ours, theirs, ...refused], cues }];
}

/** What a side picks that the other does not: a name, or else, where `anyWord` will do, its last telling word. */
function ownPick({ claim }: Side, { reading }: Side, anyWord: boolean): Term | undefined {
  const isOwn = (term: Term): boolean => !reading.terms.some((other) => isSame(term, other));
  const own = claim.terms.filter((term) => isTelling(term) && isOwn(term));
  const names = own.filter(({ isName, meaning }) => isName || meaning.options.length > 0);
  return names.findLast(({ meaning }) => meaning.scopes.length === 0) ?? (anyWord ? own.at(-1) : undefined);
}

/** Two rules that pick different things for one purpose may be rivals, whether or not the vocabulary pairs them. */
function unlistedRivalry(upper: Side, lower: Side): Clash[] {
  const isExclusive = upper.reading.markers.has('only');
  const [ours, theirs] = [ownPick(upper, lower, isExclusive), ownPick(lower, upper, isExclusive)];
  if (!ours || !theirs) return [];
  const purpose = upper.claim.terms.filter((term) => term !== ours);
  if (overlapOf(purpose, lower.claim.terms).shared <= COMMON_WEIGHT) return [];
  const cues = {
    unlisted: 1,
    names: Number(ours.isName) + Number(theirs.isName),
    knownRivals: Number(ours.meaning.isKnown) + Number(theirs.meaning.isKnown),
    listedRivals: Number(ours.meaning.options.length > 0) + Number(theirs.meaning.options.length > 0),
    codeRivals: Number(ours.code !== undefined) + Number(theirs.code !== undefined),
    rivalsRelated: Number(isAtHome(ours, [theirs])),
    rivalCovered: presenceOf(ours, lower.reading.terms),
    inPath: Number(isInPath(ours) || isInPath(theirs)),
  };
  return [{ rivals: [ours, theirs], cues }];
}

export function choice(upper: Side, lower: Side): Clash[] {
  if (!isDemand(upper) || lower.claim.isDenied || lower.claim.form === 'removed') return [];
  const listed = upper.claim.terms.flatMap((ours) =>
    ours.meaning.options.flatMap(({ group }) => rivalryIn(group, ours, upper, lower)),
  );
  return listed.length === 0 ? unlistedRivalry(upper, lower) : listed;
}
