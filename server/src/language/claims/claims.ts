import { type Clause, clausesOf } from './clauses';
import { COMMON_WEIGHT, type Option } from './lexicon';
import { type Quantity, quantitiesIn } from './quantities';
import { has, type Term, termsOf } from './terms';
import type { Marker } from './vocabulary/markers';

/** One thing that a sentence asks for or rules out. */
export interface Claim {
  readonly isDenied: boolean;
  /** Its action, object and place. */
  readonly terms: readonly Term[];
  /** Those of them that the denial or the demand bears on. */
  readonly focus: readonly Term[];
  readonly quantities: readonly Quantity[];
  /** How it was said. `gate`: "ask before X" rules out X until the user agrees. */
  readonly form: 'plain' | 'undone' | 'lacking' | 'rejected' | 'gate' | 'removed' | 'condition';
  /** Allowed rather than demanded. */
  readonly isPermitted: boolean;
  readonly turn?: 'first' | 'later';
}

/** What a sentence says, as far as conflicts go. */
export interface Reading {
  readonly claims: readonly Claim[];
  /** Every word of substance, outside exceptions and reasons. */
  readonly terms: readonly Term[];
  readonly conditions: readonly Term[];
  readonly exceptions: readonly Term[];
  /** The words of the headings and the lead-in above it. */
  readonly setting: readonly Term[];
  readonly scopes: readonly Option[];
  readonly markers: ReadonlySet<Marker>;
  readonly isChinese: boolean;
}

export interface Setting {
  readonly terms: readonly Term[];
  /** Under "Never:" or the like. */
  readonly isDenied: boolean;
}

const MAX_LIST_ITEM_TERMS = 3;
const TURNS = ['first', 'later'] as const;
const STANCES: readonly Marker[] = ['not', 'banned', 'undo', 'firm', 'permit'];

/** The words of substance, each once. */
export function contentOf(terms: readonly Term[]): Term[] {
  return terms.filter(({ meaning }, at) => meaning.weight > 0 && terms.findIndex((term) => term.meaning === meaning) === at);
}

export const isAsking = ({ meaning }: Term): boolean => meaning.subjects.includes('ask');
const isDenial = (term: Term): boolean => has(term, 'not') || has(term, 'banned');

export const isTelling = ({ meaning }: Term): boolean => meaning.weight > COMMON_WEIGHT;

/** What follows "never" or "must", up to a place. In "X is banned" and "X must not be sent", it begins with X. */
function focusOf(terms: readonly Term[]): Term[] {
  const from = terms.findIndex((term) => STANCES.some((marker) => has(term, marker)));
  const [before, after] = [terms.slice(0, Math.max(from, 0)), terms.slice(from + 1)];
  const stance = terms.slice(from, from + 3);
  const isTrailing = stance.some((term, at) => has(term, 'banned') || /^(?:be|out of|off)$/.test(term.text) || (at > 0 && has(term, 'permit')));
  const rest = (isTrailing && before.some(isTelling)) || !after.some(isTelling) ? terms : after;
  const first = rest.findIndex(isTelling);
  const place = rest.findIndex((term, at) => at > first && has(term, 'in') && term.text !== 'of');
  return contentOf(first >= 0 && place >= 0 ? rest.slice(0, place) : rest);
}

/** "Never use a, b or c" carries its denial over the pause. */
function continuesDenial(clauses: readonly Clause[], at: number): boolean {
  const { pause = '', terms } = clauses[at] as Clause;
  if (/[(（]/.test(pause)) return !terms.some(({ text }) => /^(?:use|用|使用|改用)$/.test(text));
  const closesList = (clause: Clause): boolean => clause.terms.some((term) => has(term, 'or') || has(term, 'and'));
  const isItem = contentOf(terms).length <= MAX_LIST_ITEM_TERMS || closesList(clauses[at] as Clause);
  return pause === ',' && isItem && clauses.slice(at).some(closesList);
}

function claimsOf(clauses: readonly Clause[], isUnderDenial: boolean): Claim[] {
  const isRule = ({ role }: Clause): boolean => role === 'main';
  const isSaidDenied = (clause: Clause): boolean => clause.terms.some(isDenial);
  const sentenceDenies = clauses.filter(isRule).some(isSaidDenied);
  const claims: Claim[] = [];
  let wasDenied = false;
  for (const [at, clause] of clauses.entries()) {
    const { role, terms } = clause;
    if (role === 'exception' || role === 'reason') continue;
    const isUndone = terms.some((term) => has(term, 'undo'));
    let saysNo = role === 'rejected' || (role === 'lacking' && !sentenceDenies);
    if (role === 'main') {
      const inherits: boolean = (wasDenied && continuesDenial(clauses, at)) || (isUnderDenial && claims.length === 0);
      saysNo = wasDenied = isSaidDenied(clause) || inherits;
    }
    const quantities = quantitiesIn(terms, saysNo);
    if (role === 'condition' && terms.some(isDenial)) continue;
    const isLimit = quantities.some(({ bound }) => bound !== 'exactly');
    const form = role !== 'main' ? role : isUndone ? 'undone' : 'plain';
    const content = contentOf(terms);
    const isDenied = !isLimit && saysNo !== isUndone;
    if (content.length + quantities.length === 0) continue;
    const turn = TURNS.findLast((marker) => terms.some((term) => has(term, marker)));
    const isPermitted = terms.some((term, index) => (has(term, 'permit') || has(term, 'freely')) && !terms.slice(0, index).some(isDenial));
    claims.push({ isDenied, terms: content, focus: content.length > 0 ? focusOf(terms) : [], quantities, form, isPermitted, turn });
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
  return terms.length > 0 ? [{ isDenied: true, terms, focus: terms, quantities: [], form: 'gate', isPermitted: false }] : [];
}

/** "Remove X" also says that X is not wanted. */
function removalOf(claim: Claim): Claim[] {
  const isKept = ({ meaning }: Term): boolean => !meaning.subjects.includes('delete');
  if (claim.form !== 'plain' || claim.terms.every(isKept) || claim.quantities.length > 0) return [];
  return [{ ...claim, isDenied: !claim.isDenied, terms: claim.terms.filter(isKept), focus: claim.focus.filter(isKept), form: 'removed' }];
}

/** "If the project has none" leaves the choice to the project. */
function defersToProject({ role, terms }: Clause): boolean {
  return (role === 'condition' || role === 'exception') && terms.some(({ meaning }) => meaning.subjects.includes('project'));
}

export function read(sentence: string, setting: Setting): Reading {
  const all = termsOf(sentence);
  const clauses = clausesOf(all);
  const termsIn = (...roles: Clause['role'][]): Term[] =>
    clauses.flatMap(({ role, terms }) => (roles.includes(role) ? contentOf(terms) : []));
  const claims = claimsOf(clauses, setting.isDenied);
  const terms = termsIn('main', 'condition', 'lacking', 'rejected');
  const allowances = claims.slice(1).flatMap((claim) => (claim.isPermitted && !claims[0]?.isPermitted ? claim.terms : []));
  const markers = new Set(all.flatMap(({ meaning }) => meaning.markers));
  if (clauses.some(defersToProject)) markers.add('defer');
  return {
    claims: [...claims, ...gateOf(claims, clauses), ...claims.flatMap(removalOf)],
    terms,
    conditions: termsIn('condition'),
    exceptions: [...termsIn('exception'), ...allowances],
    setting: setting.terms,
    scopes: [...terms, ...setting.terms].flatMap(({ meaning }) => meaning.scopes),
    markers,
    isChinese: /[\u3400-\u9fff]/.test(sentence),
  };
}
