import type { Clause } from './clauses';
import { type Quantity, quantitiesIn } from './quantities';
import { contentOf, has, isAbout, isAsking, isDenial, isNamedThing, isTelling, type Term } from './terms';
import type { Marker } from './vocabulary/markers';

/** One thing that a sentence asks for or rules out. */
export interface Claim {
  readonly isDenied: boolean;
  /** Its action, object and place. */
  readonly terms: readonly Term[];
  /** Those of them that the denial or the demand bears on. */
  readonly focus: readonly Term[];
  /** The other items of its list, each of which has a claim of its own. */
  readonly siblings: readonly Term[];
  readonly quantities: readonly Quantity[];
  /** How it was said. `undone`: "skip X". `removed`: "delete X". `gate`: "ask before X", which rules X out until then. */
  readonly form: 'plain' | 'undone' | 'removed' | 'gate' | 'lacking' | 'rejected' | 'condition';
  /** Allowed rather than demanded. */
  readonly isPermitted: boolean;
  readonly turn?: 'first' | 'later';
}

const MAX_LIST_ITEM_TERMS = 3;
const TURNS = ['first', 'later'] as const;
const STANCES: readonly Marker[] = ['not', 'banned', 'undo', 'firm', 'permit'];
const isSeparator = (term?: Term): boolean => term !== undefined && (has(term, 'or') || /^[,、]$/.test(term.text));

/** What follows "never" or "must", up to a place. In "X is banned" and "X must not be sent", it begins with X. */
function focusOf(terms: readonly Term[]): Term[] {
  const from = terms.findIndex((term) => STANCES.some((marker) => has(term, marker)));
  const [before, after] = [terms.slice(0, Math.max(from, 0)), terms.slice(from + 1)];
  const isTrailing = terms
    .slice(from, from + 3)
    .some(
      (term, at) => has(term, 'banned') || /^(?:be|out of|off)$/.test(term.text) || (at > 0 && has(term, 'permit')),
    );
  const rest = (isTrailing && before.some(isTelling)) || !after.some(isTelling) ? terms : after;
  const first = rest.findIndex(isTelling);
  const place = rest.findIndex((term, at) => at > first && has(term, 'in') && term.text !== 'of');
  return contentOf(first >= 0 && place >= 0 ? rest.slice(0, place) : rest);
}

/** "Never edit, move or delete X" carries its denial over the pauses. */
function continuesDenial(clauses: readonly Clause[], at: number): boolean {
  const clause = clauses[at] as Clause;
  const { pause = '', terms } = clause;
  if (/[(（]/.test(pause)) return !terms.some((term) => has(term, 'firm') || /^(?:use|用|使用|改用)$/.test(term.text));
  const closesList = (one: Clause): boolean => one.terms.some((term) => has(term, 'or') || has(term, 'and'));
  const isItem = contentOf(terms).length <= MAX_LIST_ITEM_TERMS || closesList(clause);
  return pause === ',' && isItem && clauses.slice(at).some(closesList);
}

/** In "mark unfinished parts" and "取消的订单" the word only describes a thing. "Never ship untested code" is about the tests. */
function undoesAt(terms: readonly Term[], at: number): boolean {
  const [term, next, noun] = [terms[at] as Term, terms[at + 1], terms[at + 2]];
  if (!has(term, 'undo')) return false;
  if (term.text !== 'un') return next?.text !== '的' || noun === undefined;
  return !noun || noun.meaning.weight === 0 || terms.some((other) => isDenial(other) || has(other, 'permit'));
}

function claimOf(terms: readonly Term[], saysNo: boolean, form: Claim['form']): Claim {
  const quantities = quantitiesIn(terms, saysNo);
  const isNone = terms.some(({ text }, at) => /^(?:zero|零)$/.test(text) && (terms[at + 1]?.meaning.weight ?? 0) > 0);
  const isLimit = quantities.some(({ bound }) => bound !== 'exactly');
  const isUndone = terms.some((_, at) => undoesAt(terms, at));
  const permission = terms.findIndex((term) => has(term, 'permit') || has(term, 'freely'));
  return {
    isDenied: !isLimit && (saysNo || isNone) !== isUndone,
    terms: contentOf(terms),
    focus: focusOf(terms),
    siblings: [],
    quantities,
    form: form === 'plain' && isUndone ? 'undone' : form,
    isPermitted: permission >= 0 && !terms.slice(0, permission).some(isDenial),
    turn: TURNS.findLast((marker) => terms.some((term) => has(term, marker))),
  };
}

/** "Never use a, b or c" rules out each of them. */
function itemsOf(claim: Claim, terms: readonly Term[]): Claim[] {
  const items = terms.filter(
    (term, at) => isNamedThing(term) && (isSeparator(terms[at - 1]) || isSeparator(terms[at + 1])),
  );
  if (!claim.isDenied || items.length < 2) return [claim];
  return items.map((item) => {
    const siblings = items.filter((other) => other !== item);
    const isOwn = (term: Term): boolean => !siblings.includes(term);
    return { ...claim, terms: claim.terms.filter(isOwn), focus: claim.focus.filter(isOwn), siblings };
  });
}

/** In "不合理的地方可以改" the denial only describes a thing, and in "不许写不过期的键" it undoes the first. */
function deniesIn(terms: readonly Term[]): boolean {
  const describes = (at: number): boolean =>
    /^(?:不|没|没有|永不|不能|不会)$/.test(terms[at]?.text ?? '') &&
    terms.slice(at, at + 5).some(({ text }) => text[0] === '的');
  const denials = [...terms.keys()].filter((at) => isDenial(terms[at] as Term));
  const [first, second] = denials;
  if (first === undefined) return false;
  if (second !== undefined) return !(describes(second) && second > first + 1);
  return !(describes(first) && terms.slice(first + 2).some((term) => has(term, 'permit') || has(term, 'firm')));
}

function saidClaimsOf(clauses: readonly Clause[], isUnderDenial: boolean): Claim[] {
  const sentenceDenies =
    isUnderDenial ||
    clauses.some(({ role, terms }) => terms.some((term) => (role === 'main' ? isDenial(term) : has(term, 'banned'))));
  const claims: Claim[] = [];
  let wasDenied = false;
  for (const [at, { role, terms }] of clauses.entries()) {
    if (role === 'exception' || role === 'reason' || (role === 'condition' && terms.some(isDenial))) continue;
    if (role === 'main') {
      const inherits: boolean = (wasDenied && continuesDenial(clauses, at)) || (isUnderDenial && claims.length === 0);
      wasDenied = deniesIn(terms) || inherits;
    }
    const saysNo = role === 'main' ? wasDenied : role === 'rejected' || (role === 'lacking' && !sentenceDenies);
    const claim = claimOf(terms, saysNo, role === 'main' ? 'plain' : role);
    if (claim.terms.length + claim.quantities.length > 0) claims.push(...itemsOf(claim, terms));
  }
  return claims;
}

function gateOf(claims: readonly Claim[], clauses: readonly Clause[]): Claim[] {
  const asking = claims.find(({ isDenied, terms, form }) => !isDenied && form === 'plain' && terms.some(isAsking));
  if (!asking) return [];
  const occasion = clauses.find(
    ({ role, terms }) => role === 'condition' && terms.some(({ text }) => /before|prior|前/.test(text)),
  );
  const terms = contentOf(occasion?.terms ?? asking.terms).filter((term) => !isAsking(term));
  return [{ ...asking, isDenied: true, terms, focus: terms, quantities: [], form: 'gate', isPermitted: false }];
}

function removalOf(claim: Claim): Claim[] {
  // In "the removed folder", nothing is asked to be removed.
  const describes = ({ text, end }: Term): boolean =>
    text.endsWith('ed') && claim.terms.some(({ start }) => start === end + 1);
  const isKept = (term: Term): boolean => !isAbout(term, 'delete') || describes(term);
  if (claim.form !== 'plain' || claim.terms.every(isKept) || claim.quantities.length > 0) return [];
  const [terms, focus] = [claim.terms.filter(isKept), claim.focus.filter(isKept)];
  return [{ ...claim, isDenied: !claim.isDenied, terms, focus, form: 'removed' }];
}

export function claimsOf(clauses: readonly Clause[], isUnderDenial: boolean): Claim[] {
  const said = saidClaimsOf(clauses, isUnderDenial);
  return [...said, ...gateOf(said, clauses), ...said.flatMap(removalOf)];
}
